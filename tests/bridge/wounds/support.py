def hurt(game, victim, injury):
    """Takes exactly so many HP."""
    game.strike(victim, injury, "tox")
    game.click("Apply directly")
