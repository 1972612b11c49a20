format: 2
title: Thin cut
description: Clip the Bandit so that he slides sideways into the ring.
goal: {by: knight, hit: bandit, stop: {piece: bandit, at: [360, 150], radius: 40}}
drill:
  skill: cuts
  level: 3
  hint: A thin hit passes on little speed, so flick harder than the distance suggests.
  vary: {turn: 20, mirror: true}
rules: castles
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [190, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [300, 225]}
moves:
  - {act: knight}
  - {flick: melee, angle: 10.8, speed: 1585}
