"""Pictures and animations of a game, made with or without a window."""
