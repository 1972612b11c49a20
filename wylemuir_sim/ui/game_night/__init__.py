"""Who is here, a series or an evening, and the standings."""
