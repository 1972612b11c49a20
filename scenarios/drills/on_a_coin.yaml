format: 2
title: On a coin
description: Stop just short of the Bandit without touching him.
goal: {by: scout, avoid: bandit, stop: {at: [470, 225], radius: 17}}
drill:
  skill: distance
  level: 4
  hint: A tenth too much speed slides a fifth too far. Err on the soft side.
  vary: {turn: 45, stretch: 0.2}
rules: castles
mat: {face: lake_bed}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [210, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [514, 225]}
moves:
  - {act: scout}
  - {flick: rush, angle: 0, speed: 1237}
