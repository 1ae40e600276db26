"""The house rules, a file each."""
