title: The sequences of the Faevern
rules: castles
pieces:
  - {id: faevern, card: faevern, at: [300, 225]}
  - {id: huntress, card: huntress, team: heroic, rides: faevern, claws: 3}
  - {id: assassin, card: assassin, team: catacomb, at: [370, 215]}
  - {id: marauder, card: marauder, team: catacomb, at: [350, 290]}
  - {id: harbinger, card: harbinger, team: catacomb, at: [440, 160]}
moves:
  - {act: huntress, use: 3}
  - {flick: rush, angle: 323.6, speed: 772}
  - {template: long, angle: 104.13}
  - {choose: power}
  - {template: spread, angle: 48.22}
  - {choose: power}
  - {act: huntress, use: 2}
  - {flick: rush, angle: 144.1, speed: 376}
  - {flick: missile, angle: 40.0, speed: 343, from: [355.051, 202.479]}
  - {choose: power}
  - {template: short, angle: 96.19}
  - {choose: power}
  - {act: huntress, use: 1}
  - {flick: strike, angle: 346.3, speed: 729}
  - {flick: missile, angle: 340.0, speed: 829, from: [448.436, 157.94]}
  - {choose: health}
