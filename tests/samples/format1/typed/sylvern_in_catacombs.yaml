title: The sequences of the Sylvern
rules: catacombs
pieces:
  - {id: sylvern, card: sylvern, at: [300, 225]}
  - {id: xoric, card: xoric, team: heroic, rides: sylvern, claws: 3}
  - {id: troll, card: troll, team: catacomb, at: [370, 215]}
  - {id: ghoul, card: ghoul, team: catacomb, at: [350, 290]}
  - {id: minotaur, card: minotaur, team: catacomb, at: [440, 160]}
moves:
  - {act: xoric, use: 3}
  - {template: ring, angle: 232.43}
  - {flick: rush, angle: 82.3, speed: 429}
  - {flick: rush, angle: 328.1, speed: 684}
  - {act: xoric, use: 2}
  - {flick: melee, angle: 328.1, speed: 588}
  - {flick: melee, angle: 322.2, speed: 784}
  - {template: spread, angle: 322.3}
  - {act: xoric, use: 1}
  - {flick: strike, angle: 192.3, speed: 906}
  - {skip: shot}
