"""The ways to play. The catalogue lists them."""
