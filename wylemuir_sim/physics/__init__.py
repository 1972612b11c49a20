"""What happens on the table. Knows no game rule; only the engine imports pymunk."""
