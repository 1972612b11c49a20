"""Lessons, drills, the coach and progress."""
