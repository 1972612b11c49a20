"""Scripts for playing from a clone, checking it and measuring it."""
