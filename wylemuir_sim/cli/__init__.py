"""The `wylemuir` command."""
