"""The published rules, a file each."""
