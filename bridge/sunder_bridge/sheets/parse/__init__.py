"""Reads what people type on a sheet: figures, damage and names."""
