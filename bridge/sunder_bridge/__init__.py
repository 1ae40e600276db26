"""Everything between Foundry and the rules: sheets, the table, cards, journal, server and CLI."""
