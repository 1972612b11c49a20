format: 2
title: Gentle cut
description: Send the Bandit off at a slant, into the ring.
goal: {by: knight, hit: bandit, stop: {piece: bandit, at: [450, 170], radius: 45}}
drill:
  skill: cuts
  level: 2
  hint: >-
    A disc leaves along the line through both centres at the moment of contact. Aim for its far
    side from the ring.
  vary: {turn: 60, mirror: true}
rules: castles
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [230, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [330, 225]}
moves:
  - {act: knight}
  - {flick: melee, angle: 6.3, speed: 1274}
