"""Pictures of the things on the table, made at any size in pixels. Nothing here needs a display."""
