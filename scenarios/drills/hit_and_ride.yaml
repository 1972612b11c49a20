format: 2
title: Hit and ride
description: Hurt the Bandit and mount the Drake with the same flick.
goal: {by: knight, hit: bandit, mount: drake}
drill:
  skill: mounting
  level: 3
  hint: Graze the Bandit on the side nearer to the Drake.
  vary: {turn: 30, mirror: true}
rules: castles
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [210, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [340, 207]}
  - {id: drake, card: drake, at: [430, 280]}
moves:
  - {act: knight}
  - {flick: melee, angle: 0.6, speed: 1895}
