"""Who takes the shots: the hand, the computer and the coach."""
