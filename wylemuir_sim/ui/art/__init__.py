"""Colours, text and pictures, made at any size in pixels. Nothing here needs a display."""
