format: 2
title: Templates and mats
physics: {tipping: true, coupled_spin: true}
# The rulebook shows the templates only as pictures, so these sizes are our estimates (W6).
templates:
  short: {inner: 0, outer: 110, opening: 36}
  spread: {inner: 0, outer: 90, opening: 100}
  long: {inner: 120, outer: 240, opening: 16}
  ring: {inner: 0, outer: 70, opening: 360}
# A mat's obstacles are its marked spots, which only the campaign uses (C4).
mats:
  highlands:
    name: Forest highlands
    face: highlands
    home: catacomb
    obstacles:
      - {at: [210, 110], diameter: 40}
      - {at: [250, 330], diameter: 40}
      - {at: [350, 140], diameter: 40}
      - {at: [400, 350], diameter: 40}
      - {at: [510, 225], diameter: 40}
  lake_bed:
    name: Dry lake bed
    face: lake_bed
    home: heroic
    obstacles:
      - {at: [240, 225], diameter: 40}
      - {at: [350, 90], diameter: 40}
      - {at: [350, 360], diameter: 40}
      - {at: [460, 225], diameter: 40}
  stone_hall:
    name: Stone hall
    face: stone_hall
    home: heroic
    obstacles:
      - {at: [200, 130], diameter: 40}
      - {at: [200, 320], diameter: 40}
      - {at: [350, 130], diameter: 40}
      - {at: [350, 320], diameter: 40}
      - {at: [500, 130], diameter: 40}
      - {at: [500, 320], diameter: 40}
  crypt:
    name: Crypt
    face: crypt
    home: catacomb
    obstacles:
      - {at: [190, 225], diameter: 40}
      - {at: [290, 100], diameter: 40}
      - {at: [290, 350], diameter: 40}
      - {at: [420, 160], diameter: 40}
      - {at: [420, 290], diameter: 40}
      - {at: [580, 225], diameter: 40}
  bare: {name: Bare mat, face: bare}
