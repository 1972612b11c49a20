"""The list of saved games and shipped scenarios."""
