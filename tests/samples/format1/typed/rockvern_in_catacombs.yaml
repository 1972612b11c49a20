title: The sequences of the Rockvern
rules: catacombs
pieces:
  - {id: rockvern, card: rockvern, at: [300, 225]}
  - {id: xoric, card: xoric, team: heroic, rides: rockvern, claws: 3}
  - {id: troll, card: troll, team: catacomb, at: [370, 215]}
  - {id: ghoul, card: ghoul, team: catacomb, at: [350, 290]}
  - {id: minotaur, card: minotaur, team: catacomb, at: [440, 160]}
moves:
  - {act: xoric, use: 3}
  - {flick: melee, angle: 351.9, speed: 642}
  - {template: short, angle: 334.27}
  - {act: xoric, use: 2}
  - {flick: melee, angle: 78.6, speed: 1071}
  - {skip: shot}
  - {act: xoric, use: 1}
  - {flick: melee, angle: 10.3, speed: 760}
  - {flick: strike, angle: 293.9, speed: 821}
