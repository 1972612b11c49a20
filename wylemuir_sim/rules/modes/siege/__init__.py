"""Siege: heroes together defend a City against the table (V8 to V14)."""
