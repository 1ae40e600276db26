"""What runs a rule: once for play, or on every throw for exact odds."""
