title: The sequences of the Wrystal
rules: catacombs
pieces:
  - {id: wrystal, card: wrystal, at: [300, 225]}
  - {id: xoric, card: xoric, team: heroic, rides: wrystal, claws: 3}
  - {id: troll, card: troll, team: catacomb, at: [370, 215]}
  - {id: ghoul, card: ghoul, team: catacomb, at: [350, 290]}
  - {id: minotaur, card: minotaur, team: catacomb, at: [440, 160]}
moves:
  - {act: xoric, use: 3}
  - {flick: shuriken, angle: 351.9, speed: 440, from: [334.143, 220.122]}
  - {flick: shuriken, angle: 78.5, speed: 725}
  - {flick: rush, angle: 331.4, speed: 332}
  - {flick: missile, angle: 358.8, speed: 353, from: [345.435, 215.422]}
  - {act: xoric, use: 2}
  - {flick: missile, angle: 335.6, speed: 878, from: [345.575, 202.823]}
  - {flick: missile, angle: 335.6, speed: 892, from: [345.575, 202.823]}
  - {act: xoric, use: 1}
  - {flick: strike, angle: 335.6, speed: 999}
  - {flick: missile, angle: 335.6, speed: 573, from: [443.71, 158.315]}
