title: The sequences of the Frostvern
rules: catacombs
pieces:
  - {id: frostvern, card: frostvern, at: [300, 225]}
  - {id: xoric, card: xoric, team: heroic, rides: frostvern, claws: 3}
  - {id: troll, card: troll, team: catacomb, at: [370, 215]}
  - {id: ghoul, card: ghoul, team: catacomb, at: [350, 290]}
  - {id: minotaur, card: minotaur, team: catacomb, at: [440, 160]}
moves:
  - {act: xoric, use: 3}
  - {flick: rush, angle: 117.3, speed: 971}
  - {template: long, angle: 320.55}
  - {flick: ice, angle: 313.3, speed: 1331, from: [250.178, 342.234]}
  - {act: xoric, use: 2}
  - {flick: rush, angle: 287.0, speed: 789}
  - {template: long, angle: 331.92}
  - {act: xoric, use: 1}
  - {flick: strike, angle: 219.7, speed: 347}
  - {template: long, angle: 335.99}
