"""A position and its agenda, and what every shot, ruleset and mode is built from."""
