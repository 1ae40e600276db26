"""What each kind of event does, commands aside."""
