format: 2
title: Off the cushion
description: This mat has walls. Rebound from one to hit the Bandit.
goal: {by: knight, bank: true, hit: bandit}
drill:
  skill: banks
  level: 1
  hint: A rebound comes off flatter than it went in, so aim a little before the halfway point.
  vary: {mirror: true}
rules: castles
mat: {face: crypt, edge: walls}
obstacles:
  - {at: [350, 115], size: [25, 90]}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [250, 90]}
  - {id: bandit, card: bandit, team: catacomb, at: [450, 80]}
moves:
  - {act: knight}
  - {flick: melee, angle: 321.6, speed: 1851}
