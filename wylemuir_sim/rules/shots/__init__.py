"""The kinds of shot. A module here adds its own by listing them in `SHOTS`."""
