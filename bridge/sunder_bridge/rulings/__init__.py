"""Works rulings out: sets them before the rules, and reads the outcome as effects on tokens."""
