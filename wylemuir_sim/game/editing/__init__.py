"""Tables under construction: what they hold, the changes to them, and why one is illegal."""
