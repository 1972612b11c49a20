"""A table with no turn order and no winner."""
