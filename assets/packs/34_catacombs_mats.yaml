format: 2
title: Catacombs mats
rules: catacombs
# With the four in 00_table.yaml, these make the box's six faces (C4). The spots are our own.
mats:
  cavern:
    name: Crystal cavern
    face: cavern
    obstacles:
      - {at: [180, 140], diameter: 40}
      - {at: [250, 290], diameter: 40}
      - {at: [380, 110], diameter: 40}
      - {at: [430, 330], diameter: 40}
      - {at: [520, 170], diameter: 40}
      - {at: [590, 320], diameter: 40}
  furnace:
    name: Furnace floor
    face: furnace
    obstacles:
      - {at: [265, 140], diameter: 40}
      - {at: [265, 310], diameter: 40}
      - {at: [435, 140], diameter: 40}
      - {at: [435, 310], diameter: 40}
      - {at: [540, 225], diameter: 40}
