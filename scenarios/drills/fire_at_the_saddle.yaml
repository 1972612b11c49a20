format: 2
title: Fire at the saddle
description: A fireball can unseat too. Get it past the pillars.
goal: {by: mage, unseat: bandit}
drill:
  skill: unseating
  level: 3
  hint: A fireball weighs as much as a hero. It cannot mount, so the Drake is left free.
  vary: {turn: 25}
rules: castles
mat: {face: highlands}
obstacles:
  - {at: [400, 187], diameter: 40}
  - {at: [400, 263], diameter: 40}
cards:
  mage: {kind: hero, emblem: mage_princess, sequences: [fireball]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: mage, card: mage, team: heroic, at: [120, 225]}
  - {id: drake, card: drake, at: [520, 225]}
  - {id: bandit, card: bandit, team: catacomb, rides: drake}
moves:
  - {act: mage}
  - {flick: fireball, angle: 0, speed: 2106, from: [145.0, 225.0]}
