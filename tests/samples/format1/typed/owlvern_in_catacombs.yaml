title: The sequences of the Owlvern
rules: catacombs
pieces:
  - {id: owlvern, card: owlvern, at: [300, 225]}
  - {id: xoric, card: xoric, team: heroic, rides: owlvern, claws: 3}
  - {id: troll, card: troll, team: catacomb, at: [370, 215]}
  - {id: ghoul, card: ghoul, team: catacomb, at: [350, 290]}
  - {id: minotaur, card: minotaur, team: catacomb, at: [440, 160]}
moves:
  - {act: xoric, use: 3}
  - {flick: melee, angle: 52.4, speed: 739}
  - {choose: troll}
  - {flick: target, angle: 301.1, speed: 394, from: [353.699, 242.054]}
  - {act: xoric, use: 2}
  - {flick: grapple, angle: 302.9, speed: 1077, from: [363.073, 292.834]}
  - {skip: action}
  - {template: short, angle: 308.24}
  - {act: xoric, use: 1}
  - {flick: strike, angle: 9.0, speed: 515}
  - {flick: target, angle: 86.9, speed: 359, from: [382.099, 310.099]}
