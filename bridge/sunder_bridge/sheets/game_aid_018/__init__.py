"""The layout of Game Aid 0.18: its actors, statuses and roll links. Start at `layout.py`."""
