"""What any screen can look up for the player: rules and cards."""
