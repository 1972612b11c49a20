title: The sequences of the Wylamander
rules: castles
pieces:
  - {id: wylamander, card: wylamander, at: [300, 225]}
  - {id: huntress, card: huntress, team: heroic, rides: wylamander, claws: 3}
  - {id: assassin, card: assassin, team: catacomb, at: [370, 215]}
  - {id: marauder, card: marauder, team: catacomb, at: [350, 290]}
  - {id: harbinger, card: harbinger, team: catacomb, at: [440, 160]}
moves:
  - {act: huntress, use: 3}
  - {flick: fireball, angle: 351.9, speed: 431, from: [337.113, 219.698]}
  - {flick: rush, angle: 50.6, speed: 536}
  - {template: spread, angle: 0.81}
  - {choose: power}
  - {act: huntress, use: 2}
  - {flick: rush, angle: 290.4, speed: 682}
  - {template: short, angle: 72.88}
  - {act: huntress, use: 1}
  - {flick: strike, angle: 323.2, speed: 1034}
  - {template: short, angle: 76.1}
