format: 2
title: Shoulder to shoulder
description: One flick hurts every foe that it touches. Hit both.
goal: {by: knight, hit: [bandit, rogue]}
drill:
  skill: doubles
  level: 1
  hint: Aim at the gap between them.
  vary: {turn: 180}
rules: castles
mat: {face: stone_hall}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [250, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [400, 209]}
  - {id: rogue, card: rogue, team: catacomb, at: [400, 241]}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 1717}
