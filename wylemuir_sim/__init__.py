"""Wylemuir Sim."""
