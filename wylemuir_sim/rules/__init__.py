"""What it means: cards, sequences, riding, damage and turns."""
