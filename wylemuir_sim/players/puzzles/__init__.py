"""Puzzles and mistakes: mining them, judging an answer, and choosing what comes next."""
