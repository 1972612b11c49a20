format: 2
title: The dance
description: Two rushes and a critical Ring, in any order. Deal 6 damage.
goal: {by: knight, damage: 6}
drill:
  skill: puzzles
  level: 5
  hint: No straight line leads in. Use the first rush to face the opening.
  vary: {mirror: true}
rules: castles
mat: {face: crypt}
obstacles:
  - {at: [385, 290], size: [25, 190]}
cards:
  glider: {kind: wyvern, emblem: sylvern, sequences: [rush ~ rush ~ critical ring]}
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
  witch: {kind: hero, emblem: queen_of_storms, sequences: [melee]}
pieces:
  - {id: glider, card: glider, at: [130, 330]}
  - {id: knight, card: knight, team: heroic, rides: glider, loyal: true}
  - {id: bandit, card: bandit, team: catacomb, at: [440, 270]}
  - {id: rogue, card: rogue, team: catacomb, at: [545, 270]}
  - {id: witch, card: witch, team: catacomb, at: [492, 325]}
moves:
  - {act: knight}
  - {flick: rush, angle: 323.4, speed: 1507}
  - {flick: rush, angle: 72.9, speed: 1023}
  - {template: ring, angle: 0}
