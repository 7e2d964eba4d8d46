"""The types that pass between the page and Python.

`making/typescript.py` writes them out for the script. The actions on a club are in
`club/actions.py`, and its views in `club/views.py`.
"""
