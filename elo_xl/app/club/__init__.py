"""The requests about a club. They need the workbook's code, so they load only when asked."""
