"""Catacombs Third Edition: personal health, modifiers and defences."""
