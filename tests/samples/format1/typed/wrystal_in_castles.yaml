title: The sequences of the Wrystal
rules: castles
pieces:
  - {id: wrystal, card: wrystal, at: [300, 225]}
  - {id: huntress, card: huntress, team: heroic, rides: wrystal, claws: 3}
  - {id: assassin, card: assassin, team: catacomb, at: [370, 215]}
  - {id: marauder, card: marauder, team: catacomb, at: [350, 290]}
  - {id: harbinger, card: harbinger, team: catacomb, at: [440, 160]}
moves:
  - {act: huntress, use: 3}
  - {flick: shuriken, angle: 344.9, speed: 1003, from: [314.628, 193.766]}
  - {flick: shuriken, angle: 129.2, speed: 656}
  - {flick: rush, angle: 314.0, speed: 893}
  - {flick: missile, angle: 112.1, speed: 1304, from: [385.112, 158.24]}
  - {act: huntress, use: 2}
  - {flick: missile, angle: 103.7, speed: 886, from: [386.557, 158.627]}
  - {flick: missile, angle: 103.7, speed: 928, from: [386.56, 158.628]}
  - {act: huntress, use: 1}
  - {flick: missile, angle: 30.3, speed: 978, from: [421.724, 143.7]}
  - {flick: strike, angle: 30.3, speed: 769}
