"""The replay viewer. It shows stored results, and runs neither rules nor physics."""
