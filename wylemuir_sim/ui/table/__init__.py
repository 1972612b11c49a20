"""Draws a scene and animates a move, on any surface. Nothing here needs a window."""
