"""The screens round the table: menu, set-up, settings and rules."""
