"""The messages between the Foundry module and the server; docs/protocol.md gives their order."""
