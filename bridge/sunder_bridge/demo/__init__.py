"""A small Python stand-in for the Foundry module, and the fight that `sunder demo` plays with it."""
