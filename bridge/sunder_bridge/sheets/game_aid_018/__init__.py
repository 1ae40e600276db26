"""The layout of Game Aid 0.18, which keeps a character as nested lists. Start at `layout.py`."""
