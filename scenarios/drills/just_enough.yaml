format: 2
title: Just enough
description: Unseat the Bandit, but keep the Drake in the ring.
goal: {by: knight, unseat: bandit, stop: {piece: drake, at: [440, 225], radius: 24}}
drill:
  skill: unseating
  level: 4
  hint: The ring needs a harder hit than the softest that unseats him.
  vary: {turn: 45}
rules: castles
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [210, 225]}
  - {id: drake, card: drake, at: [350, 225]}
  - {id: bandit, card: bandit, team: catacomb, rides: drake}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 1664}
