"""The layout of Game Aid 0.18: its actors, its rolls and its statuses."""
