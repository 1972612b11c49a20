format: 2
title: Round a friend
description: The Squire is in the way. Use the block, and leave him alone.
goal: {by: knight, bank: true, hit: bandit, avoid: squire}
drill:
  skill: banks
  level: 2
  hint: The block takes away part of your speed, so allow for it.
  vary: {turn: 30, mirror: true}
rules: castles
mat: {face: crypt}
obstacles:
  - {at: [335, 165], size: [110, 25]}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  squire: {kind: hero, emblem: pikeman, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [220, 260]}
  - {id: squire, card: squire, team: heroic, at: [340, 255]}
  - {id: bandit, card: bandit, team: catacomb, at: [460, 250]}
moves:
  - {act: knight}
  - {flick: melee, angle: 328.4, speed: 1864}
