"""A worksheet formula that calls our functions, worked out in Python."""

import re

from elo_xl import udfs

FUNCTIONS = {name: value for name, value in vars(udfs).items() if name.startswith("ELO_")}


def answer_to(formula, cells=None):
    """`cells` gives the values at an address."""
    python = re.sub(r"Inputs!([\w:]+)|([A-Z]\d:[A-Z]\d)", r'cells("\1\2")', formula[1:])
    python = re.sub(r"\{(.*?)\}", lambda array: f"[[{array[1].replace(';', '],[')}]]", python)
    natives = {
        "INDEX": lambda rows, row, column: rows[row - 1][column - 1],
        "LEFT": lambda text, length: text[:length],
    }
    return eval(python, {**FUNCTIONS, **natives, "cells": cells})
