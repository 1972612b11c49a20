format: 2
title: Borrowed wings
description: Your own shots hurt nobody. Find a way to deal 2 damage.
goal: {by: scout, damage: 2}
drill:
  skill: puzzles
  level: 2
  hint: Mount with a shot to spare, and you trade it for the wyvern's sequence.
  vary: {turn: 20, mirror: true}
rules: castles
mat: {face: crypt}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush > rush]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [150, 280]}
  - {id: drake, card: drake, at: [300, 240]}
  - {id: bandit, card: bandit, team: catacomb, at: [500, 170]}
moves:
  - {act: scout}
  - {flick: rush, angle: 344.1, speed: 1132}
  - {flick: strike, angle: 333.9, speed: 1098}
  - {template: short, angle: 17.5}
