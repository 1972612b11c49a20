format: 2
title: Spend it well
description: You hold two claws. Pick the right sequence, and deal 4 damage.
goal: {by: knight, damage: 4}
drill:
  skill: puzzles
  level: 3
  hint: A critical template deals 2 to each foe that it covers, and no wall stops it.
  vary: {mirror: true}
rules: castles
mat: {face: crypt}
obstacles:
  - {at: [455, 270], size: [70, 110]}
  - {at: [540, 200], size: [140, 25]}
  - {at: [540, 340], size: [140, 25]}
cards:
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: drake, card: drake, at: [140, 140]}
  - {id: knight, card: knight, team: heroic, rides: drake, loyal: true, claws: 2}
  - {id: bandit, card: bandit, team: catacomb, at: [510, 270]}
  - {id: rogue, card: rogue, team: catacomb, at: [570, 270]}
moves:
  - {act: knight, use: 3}
  - {flick: rush, angle: 18.7, speed: 1388}
  - {template: long, angle: 12}
