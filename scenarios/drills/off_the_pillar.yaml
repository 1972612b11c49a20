format: 2
title: Off the pillar
description: Glance off the round pillar to hit the Bandit.
goal: {by: knight, bank: true, hit: bandit}
drill:
  skill: banks
  level: 4
  hint: A curved face magnifies every error. Hold Shift, and zoom in with the wheel.
  vary: {turn: 30, mirror: true}
rules: castles
mat: {face: crypt}
obstacles:
  - {at: [345, 185], diameter: 60}
  - {at: [345, 285], size: [25, 70]}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [270, 250]}
  - {id: bandit, card: bandit, team: catacomb, at: [420, 265]}
moves:
  - {act: knight}
  - {flick: melee, angle: 342.6, speed: 1078}
