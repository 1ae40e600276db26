"""The table: a state machine with no I/O. Events in; writes and cards out."""
