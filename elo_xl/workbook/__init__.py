"""Generated workbooks. Nothing outside this package imports openpyxl."""
