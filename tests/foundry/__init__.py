"""A strict stand-in for Foundry VTT, and the harness that plays on it in Chromium. See README.md here."""
