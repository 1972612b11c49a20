"""Rated puzzles and a player's own mistakes, which share one screen."""
