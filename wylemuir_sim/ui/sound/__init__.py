"""The game's sounds, made from sine waves and noise."""
