"""The messages between the Foundry module and the server. docs/protocol.md tells how they follow each other."""
