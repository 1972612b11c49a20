"""What `tools/bundle.py` puts in a bundle."""
