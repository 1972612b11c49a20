title: The sequences of the Owlvern
rules: castles
pieces:
  - {id: owlvern, card: owlvern, at: [300, 225]}
  - {id: huntress, card: huntress, team: heroic, rides: owlvern, claws: 3}
  - {id: assassin, card: assassin, team: catacomb, at: [370, 215]}
  - {id: marauder, card: marauder, team: catacomb, at: [350, 290]}
  - {id: harbinger, card: harbinger, team: catacomb, at: [440, 160]}
moves:
  - {act: huntress, use: 3}
  - {flick: grapple, angle: 351.9, speed: 485, from: [334.143, 220.122]}
  - {place: assassin, at: [316.579, 250.003], angle: 359.99999622906347}
  - {flick: melee, angle: 78.9, speed: 822}
  - {choose: capture}
  - {choose: harbinger}
  - {flick: target, angle: 326.9, speed: 1259, from: [324.587, 235.391]}
  - {act: huntress, use: 2}
  - {flick: melee, angle: 74.2, speed: 487}
  - {choose: power}
  - {choose: harbinger}
  - {flick: target, angle: 321.0, speed: 1425, from: [326.434, 259.883]}
  - {act: huntress, use: 1}
  - {flick: strike, angle: 22.1, speed: 468}
  - {choose: assassin}
  - {flick: target, angle: 22.1, speed: 375, from: [346.822, 300.751]}
