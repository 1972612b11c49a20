"""Scenarios, records, card packs and settings, in and out of YAML."""
