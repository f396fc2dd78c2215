"""How bots play the two briscola games."""
