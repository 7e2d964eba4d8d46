"""The cells of a spreadsheet: their addresses, their contents as text, and rows of them."""
