title: The sequences of the Rockvern
rules: castles
pieces:
  - {id: rockvern, card: rockvern, at: [300, 225]}
  - {id: huntress, card: huntress, team: heroic, rides: rockvern, claws: 3}
  - {id: assassin, card: assassin, team: catacomb, at: [370, 215]}
  - {id: marauder, card: marauder, team: catacomb, at: [350, 290]}
  - {id: harbinger, card: harbinger, team: catacomb, at: [440, 160]}
moves:
  - {act: huntress, use: 3}
  - {flick: melee, angle: 351.9, speed: 673}
  - {flick: melee, angle: 319.9, speed: 883}
  - {choose: void}
  - {template: ring, angle: 269.95}
  - {act: huntress, use: 2}
  - {flick: melee, angle: 357.7, speed: 659}
  - {template: ring, angle: 306.53}
  - {act: huntress, use: 1}
  - {flick: melee, angle: 126.5, speed: 696}
  - {flick: strike, angle: 327.5, speed: 1445}
