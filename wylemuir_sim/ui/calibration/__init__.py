"""The guided screen that measures a real set."""
