format: 2
title: Between friends
description: Thread a fireball between the Knight and the Squire.
goal: {by: mage, hit: bandit, avoid: [knight, squire]}
drill:
  skill: ranged
  level: 3
  hint: A fireball is as wide as a hero. A softer flick is a straighter one.
  vary: {turn: 35}
rules: castles
mat: {face: lake_bed}
cards:
  mage: {kind: hero, emblem: mage_princess, sequences: [fireball]}
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  squire: {kind: hero, emblem: pikeman, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: mage, card: mage, team: heroic, at: [170, 225]}
  - {id: knight, card: knight, team: heroic, at: [400, 196]}
  - {id: squire, card: squire, team: heroic, at: [400, 254]}
  - {id: bandit, card: bandit, team: catacomb, at: [500, 225]}
moves:
  - {act: mage}
  - {flick: fireball, angle: 0, speed: 1407, from: [195.0, 225.0]}
