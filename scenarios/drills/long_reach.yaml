format: 2
title: Long reach
description: Find the spot from which the long blast covers both foes.
goal: {by: knight, hit: [bandit, rogue]}
drill:
  skill: templates
  level: 3
  hint: The long blast skips whatever is near, and passes through walls. Stand in line with the two.
  vary: {turn: 15, mirror: true}
rules: castles
mat: {face: lake_bed}
obstacles:
  - {at: [425, 170], size: [25, 90]}
cards:
  icewing: {kind: wyvern, emblem: frostvern, sequences: [rush > long]}
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: icewing, card: icewing, at: [170, 330]}
  - {id: knight, card: knight, team: heroic, rides: icewing, loyal: true}
  - {id: bandit, card: bandit, team: catacomb, at: [470, 170]}
  - {id: rogue, card: rogue, team: catacomb, at: [550, 170]}
moves:
  - {act: knight}
  - {flick: rush, angle: 349.4, speed: 2381}
  - {template: long, angle: 198.5}
