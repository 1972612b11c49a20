"""Where the two printed games differ, whatever the mode."""
