format: 2
title: First arrow
description: Shoot the Bandit with a missile.
goal: {by: archer, hit: bandit}
drill:
  skill: ranged
  level: 1
  hint: 'Press on the Archer and pull back: the missile sets itself down in front of her.'
  vary: {turn: 180}
rules: castles
mat: {face: lake_bed}
cards:
  archer: {kind: hero, emblem: huntress, sequences: [missile]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: archer, card: archer, team: heroic, at: [230, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [470, 225]}
moves:
  - {act: archer}
  - {flick: missile, angle: 0, speed: 1384, from: [249.5, 225.0]}
