"""What all games do alike: opening, deploying, taking a turn, flicking and mounting."""
