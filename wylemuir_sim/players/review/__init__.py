"""Judges the decisions of a game: what each cost in chances of winning, and what was luck."""
