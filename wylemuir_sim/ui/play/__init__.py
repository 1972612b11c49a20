"""The table in play: aiming, the panels round it, and the end of a game."""
