"""The server's memory between runs: each world's rulings and its table's state, in SQLite."""
