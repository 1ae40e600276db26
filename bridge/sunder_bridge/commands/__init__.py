"""The `/sunder` chat commands. registry.py lists them; the help and docs/commands.md are made from it."""
