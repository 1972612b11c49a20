format: 2
title: Back door
description: Shoot past the Bandit's cover and come back at him from the wall.
goal: {by: knight, bank: true, hit: bandit}
drill:
  skill: banks
  level: 3
  hint: A rebound that is nearly square keeps only six tenths of its speed.
  vary: {mirror: true}
rules: castles
mat: {face: crypt, edge: walls}
obstacles:
  - {at: [565, 190], size: [25, 90]}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [400, 300]}
  - {id: bandit, card: bandit, team: catacomb, at: [610, 190]}
moves:
  - {act: knight}
  - {flick: melee, angle: 44.7, speed: 3394}
