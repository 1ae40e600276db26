"""The layout of Game Aid 1.0, which keeps a character as Items. Start at `layout.py`."""
