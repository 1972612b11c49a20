"""Raid: two to four rivals compete for islands and a dragon's shards (V15 to V19)."""
