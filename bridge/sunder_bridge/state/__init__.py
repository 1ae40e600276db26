"""What the table remembers, and the one transaction through which an event changes it."""
