"""What joins games together: evenings, standings and best shots, all worked out from records."""
