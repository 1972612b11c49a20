format: 2
title: Glance off
description: Hit the Bandit and carry on into the ring behind the wall.
goal: {by: knight, hit: bandit, stop: {at: [430, 310], radius: 34}}
drill:
  skill: cuts
  level: 4
  hint: After a cut your own disc veers away from the one that it hit.
  vary: {turn: 25, mirror: true}
rules: castles
mat: {face: highlands}
obstacles:
  - {at: [320, 290], size: [60, 25], angle: 20}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [200, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [320, 225]}
moves:
  - {act: knight}
  - {flick: melee, angle: 11.2, speed: 1325}
