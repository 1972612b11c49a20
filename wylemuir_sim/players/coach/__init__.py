"""The coach: what a shot could achieve, how likely that is, and the most forgiving way."""
