title: The sequences of the Frostvern
rules: castles
pieces:
  - {id: frostvern, card: frostvern, at: [300, 225]}
  - {id: huntress, card: huntress, team: heroic, rides: frostvern, claws: 3}
  - {id: assassin, card: assassin, team: catacomb, at: [370, 215]}
  - {id: marauder, card: marauder, team: catacomb, at: [350, 290]}
  - {id: harbinger, card: harbinger, team: catacomb, at: [440, 160]}
moves:
  - {act: huntress, use: 3}
  - {flick: rush, angle: 179.1, speed: 668}
  - {template: critical long, angle: 348.46}
  - {template: long, angle: 348.46}
  - {choose: capture}
  - {choose: harbinger}
  - {act: huntress, use: 2}
  - {flick: rush, angle: 88.1, speed: 871}
  - {template: long, angle: 322.82}
  - {act: huntress, use: 1}
  - {template: long, angle: 322.82}
  - {skip: shot}
