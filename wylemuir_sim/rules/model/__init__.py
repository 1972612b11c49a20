"""Plain values: cards, pieces, moves, prompts, events and scenes. None knows a position."""
