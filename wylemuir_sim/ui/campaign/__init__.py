"""What the play screen adds for a campaign: the map, hero boards and the special rooms."""
