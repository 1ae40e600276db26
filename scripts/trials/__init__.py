"""Long trials: the fault run, the fuzzers and the lowest versions. The tests run short ones."""
