format: 2
title: The long carom
description: Glance off the Bandit to reach the Rogue.
goal: {by: knight, hit: [bandit, rogue]}
drill:
  skill: doubles
  level: 3
  hint: Near a half-disc hit, a small error in aim changes your rebound least.
  vary: {turn: 30, mirror: true}
rules: castles
mat: {face: stone_hall}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [210, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [340, 212]}
  - {id: rogue, card: rogue, team: catacomb, at: [395, 310]}
moves:
  - {act: knight}
  - {flick: melee, angle: 0.3, speed: 2727}
