title: The sequences of the Faevern
rules: catacombs
pieces:
  - {id: faevern, card: faevern, at: [300, 225]}
  - {id: xoric, card: xoric, team: heroic, rides: faevern, claws: 3}
  - {id: troll, card: troll, team: catacomb, at: [370, 215]}
  - {id: ghoul, card: ghoul, team: catacomb, at: [350, 290]}
  - {id: minotaur, card: minotaur, team: catacomb, at: [440, 160]}
moves:
  - {act: xoric, use: 3}
  - {flick: rush, angle: 92.7, speed: 490}
  - {template: spread, angle: 25.04}
  - {act: xoric, use: 2}
  - {flick: rush, angle: 344.8, speed: 579}
  - {flick: missile, angle: 64.2, speed: 343, from: [341.525, 272.438]}
  - {template: short, angle: 295.35}
  - {act: xoric, use: 1}
  - {flick: strike, angle: 295.4, speed: 394}
  - {flick: missile, angle: 314.5, speed: 806, from: [377.589, 223.508]}
