"""The Catacombs campaign: four heroes against the Overseer, room by room."""
