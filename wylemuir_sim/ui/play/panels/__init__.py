"""What stands round the table. Each is built afresh from the session."""
