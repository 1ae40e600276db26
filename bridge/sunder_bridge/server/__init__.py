"""The shell around the table: sockets, access, limits and the journal. `listen.listening` starts it."""
