"""A result as a workbook of plain values: a sheet a table, unless its job has a finer one."""
