"""Ambush: Team Mode with hidden guards and cards to bluff with (V1 to V7)."""
