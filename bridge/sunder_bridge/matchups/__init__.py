"""How two characters would fight, for odds and playtests."""
