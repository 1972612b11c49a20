"""The kinds of shot. Each module has a `SHOTS` tuple, and is listed in the catalogue."""
