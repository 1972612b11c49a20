title: The sequences of the Wylamander
rules: catacombs
pieces:
  - {id: wylamander, card: wylamander, at: [300, 225]}
  - {id: xoric, card: xoric, team: heroic, rides: wylamander, claws: 3}
  - {id: troll, card: troll, team: catacomb, at: [370, 215]}
  - {id: ghoul, card: ghoul, team: catacomb, at: [350, 290]}
  - {id: minotaur, card: minotaur, team: catacomb, at: [440, 160]}
moves:
  - {act: xoric, use: 3}
  - {flick: fireball, angle: 52.4, speed: 528, from: [322.858, 254.715]}
  - {flick: rush, angle: 57.1, speed: 545}
  - {template: spread, angle: 359.25}
  - {act: xoric, use: 2}
  - {flick: rush, angle: 357.4, speed: 707}
  - {template: short, angle: 260.02}
  - {act: xoric, use: 1}
  - {flick: strike, angle: 101.4, speed: 241}
  - {skip: shot}
