"""Joins physics and rules behind one door, `Game.play`."""
