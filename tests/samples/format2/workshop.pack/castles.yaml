# Saved by the card workshop. If you edit this file, the workshop starts another.
format: 2
title: My cards for Castles
rules: castles
cards:
  tin_knight:
    kind: hero
    emblem: hero
    size: small
    sequences:
      - melee > rush
    faction: heroic
