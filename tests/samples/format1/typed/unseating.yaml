title: Off you get
mat: {face: highlands}
pieces:
  - {id: maiden, card: warrior_maiden, team: heroic, at: [170, 225]}
  - {id: wyla, card: wylamander, at: [310, 225]}
  - {id: marauder, card: marauder, team: catacomb, rides: wyla}
  - {id: captain, card: goblin_captain, team: catacomb, at: [520, 260]}
moves:
  - {act: maiden}
  - {flick: melee, angle: 0, speed: 2130}
  - {flick: strike, angle: 74.4, speed: 1155}
  - {template: short, angle: 66.14}
  - {dismount: maiden, at: [589.298, 365.181]}
  - {act: marauder, use: 1}
  - {flick: melee, angle: 29.5, speed: 1437}
  - {flick: strike, angle: 357.8, speed: 1008}
