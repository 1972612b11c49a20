# Saved by the card workshop. If you edit this file, the workshop starts another.
format: 2
title: My wyverns and mats
cards:
  sylvern:
    sequences:
      - strike > melee
      - rush > long +void
      - rush ~ rush ~ critical ring
    traits: {starter: null}
mats:
  highlands:
    name: Our mat
