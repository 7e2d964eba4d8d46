"""A guess at a log's layout, from the rules, the headers and the cells of its first rows."""
