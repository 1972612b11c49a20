format: 2
title: Step and shoot
description: A rush, then a missile. The Bandit is behind a wall.
goal: {by: archer, hit: bandit}
drill:
  skill: puzzles
  level: 1
  hint: Use the rush to find a clear line, and a short one.
  vary: {turn: 20, mirror: true}
rules: castles
mat: {face: crypt}
obstacles:
  - {at: [400, 245], size: [25, 130]}
cards:
  archer: {kind: hero, emblem: huntress, sequences: [rush > missile]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: archer, card: archer, team: heroic, at: [170, 240]}
  - {id: bandit, card: bandit, team: catacomb, at: [470, 240]}
moves:
  - {act: archer}
  - {flick: rush, angle: 332.5, speed: 1288}
  - {flick: missile, angle: 69, speed: 992, from: [427.0, 128.1]}
