"""Catacombs & Castles: pools, charge and the Team Action."""
