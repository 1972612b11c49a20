title: The sequences of the Monarch
rules: catacombs
pieces:
  - {id: monarch, card: monarch, at: [300, 225]}
  - {id: xoric, card: xoric, team: heroic, rides: monarch, claws: 3}
  - {id: troll, card: troll, team: catacomb, at: [370, 215]}
  - {id: ghoul, card: ghoul, team: catacomb, at: [350, 290]}
  - {id: minotaur, card: minotaur, team: catacomb, at: [440, 160]}
moves:
  - {act: xoric, use: 3}
  - {flick: repeat, angle: 322.1, speed: 1267}
  - {flick: melee, angle: 136.6, speed: 1244}
  - {template: ring, angle: 225.49}
  - {act: xoric, use: 2}
  - {flick: repeat, angle: 314.4, speed: 651}
  - {template: short, angle: 18.59}
  - {flick: rush, angle: 125.3, speed: 1083}
  - {act: xoric, use: 1}
  - {flick: strike, angle: 98.1, speed: 1253}
  - {flick: melee, angle: 117.4, speed: 1013}
