format: 2
title: Three at a stroke
description: Touch all three with one flick.
goal: {by: knight, hit: [bandit, rogue, witch]}
drill:
  skill: doubles
  level: 4
  hint: Graze the first, and let it turn you into the gap between the other two.
  vary: {turn: 30, mirror: true}
rules: castles
mat: {face: stone_hall}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
  witch: {kind: hero, emblem: queen_of_storms, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [230, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [340, 205]}
  - {id: rogue, card: rogue, team: catacomb, at: [415, 247]}
  - {id: witch, card: witch, team: catacomb, at: [396, 281]}
moves:
  - {act: knight}
  - {flick: melee, angle: 0.8, speed: 1804}
