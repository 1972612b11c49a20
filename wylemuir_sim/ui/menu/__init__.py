"""The main menu. `assembly` lists its entries."""
