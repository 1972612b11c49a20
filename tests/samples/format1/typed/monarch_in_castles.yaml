title: The sequences of the Monarch
rules: castles
pieces:
  - {id: monarch, card: monarch, at: [300, 225]}
  - {id: huntress, card: huntress, team: heroic, rides: monarch, claws: 3}
  - {id: assassin, card: assassin, team: catacomb, at: [370, 215]}
  - {id: marauder, card: marauder, team: catacomb, at: [350, 290]}
  - {id: harbinger, card: harbinger, team: catacomb, at: [440, 160]}
moves:
  - {act: huntress, use: 3}
  - {flick: repeat, angle: 325.2, speed: 644}
  - {flick: melee, angle: 343.2, speed: 760}
  - {template: ring, angle: 314.8}
  - {act: huntress, use: 2}
  - {flick: repeat, angle: 201.0, speed: 451}
  - {flick: melee, angle: 104.6, speed: 1047}
  - {act: huntress, use: 1}
  - {flick: strike, angle: 104.2, speed: 600}
  - {flick: melee, angle: 104.1, speed: 652}
