"""A result as one HTML file to make public. It holds names, results and ratings, and no more."""
