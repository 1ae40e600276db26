"""Long trials of the server: the fault run and the fuzzers. The tests run short ones."""
