"""What goes into a league workbook: nothing, an older league, or the games of logs."""
