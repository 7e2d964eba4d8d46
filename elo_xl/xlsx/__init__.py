"""Writing .xlsx files: sheets, styles and charts, and the parts of an existing file."""
