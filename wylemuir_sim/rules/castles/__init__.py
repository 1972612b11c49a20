"""Catacombs & Castles: pools, charge, and its three modes."""
