format: 2
title: One, then the other
description: Graze the Bandit and run on into the Rogue.
goal: {by: knight, hit: [bandit, rogue]}
drill:
  skill: doubles
  level: 2
  hint: The thinner the first hit, the less your disc turns and the more speed it keeps.
  vary: {turn: 60, mirror: true}
rules: castles
mat: {face: stone_hall}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [250, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [350, 207]}
  - {id: rogue, card: rogue, team: catacomb, at: [405, 252]}
moves:
  - {act: knight}
  - {flick: melee, angle: 1.3, speed: 1433}
