"""Battlesites: two players build forces from a deck, and contest sites (V20 to V28)."""
