format: 2
title: Square hit
description: Knock the Bandit straight on into the ring.
goal: {by: knight, hit: bandit, stop: {piece: bandit, at: [470, 225], radius: 55}}
drill:
  skill: cuts
  level: 1
  hint: A disc that is hit squarely leaves with most of the speed, and yours all but stops.
  vary: {turn: 180}
rules: castles
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [240, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [330, 225]}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 1193}
