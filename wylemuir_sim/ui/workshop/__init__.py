"""The card workshop: cards, mats and the list of packs."""
