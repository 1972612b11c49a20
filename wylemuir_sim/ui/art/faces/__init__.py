"""The pictures printed on mats. Each fills any rectangle with about a standard mat's area."""
