title: The sequences of the Sylvern
rules: castles
pieces:
  - {id: sylvern, card: sylvern, at: [300, 225]}
  - {id: huntress, card: huntress, team: heroic, rides: sylvern, claws: 3}
  - {id: assassin, card: assassin, team: catacomb, at: [370, 215]}
  - {id: marauder, card: marauder, team: catacomb, at: [350, 290]}
  - {id: harbinger, card: harbinger, team: catacomb, at: [440, 160]}
moves:
  - {act: huntress, use: 3}
  - {template: ring, angle: 232.43}
  - {flick: rush, angle: 26.7, speed: 465}
  - {flick: rush, angle: 147.3, speed: 324}
  - {act: huntress, use: 2}
  - {flick: melee, angle: 50.4, speed: 535}
  - {template: spread, angle: 356.44}
  - {flick: melee, angle: 282.8, speed: 902}
  - {act: huntress, use: 1}
  - {flick: strike, angle: 336.4, speed: 852}
  - {template: ring, angle: 291.52}
