format: 2
title: A small mark
description: Hit the Goblin from across the mat.
goal: {by: archer, hit: goblin}
drill:
  skill: ranged
  level: 4
  hint: Set the missile down at the front of its ring, and use no more power than it needs.
  vary: {turn: 25}
rules: castles
mat: {face: lake_bed}
cards:
  archer: {kind: hero, emblem: huntress, sequences: [missile]}
  goblin: {kind: hero, emblem: goblin_captain, size: extra_small, sequences: [melee]}
pieces:
  - {id: archer, card: archer, team: heroic, at: [90, 225]}
  - {id: goblin, card: goblin, team: catacomb, at: [610, 225]}
moves:
  - {act: archer}
  - {flick: missile, angle: 0, speed: 1908, from: [109.5, 225.0]}
