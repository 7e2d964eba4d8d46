"""The letters of a sheet's columns, and how many rows it has."""

MAX_ROWS = 1_048_576
_LETTERS = 26


def letter(column: int) -> str:
    """Give a column's letters. Column 0 is A, and column 26 is AA."""
    earlier, last = divmod(column, _LETTERS)
    start = letter(earlier - 1) if earlier else ""
    return start + chr(ord("A") + last)


def column_at(letters: str) -> int:
    """Give the column that has these capital letters, counting from 0."""
    number = 0
    for character in letters:
        number = number * _LETTERS + ord(character) - ord("A") + 1
    return number - 1
