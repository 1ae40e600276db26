"""The `sunder` command: one file for each subcommand."""
