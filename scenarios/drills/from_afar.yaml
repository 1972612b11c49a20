format: 2
title: From afar
description: Unseat the Bandit from the other side of the mat.
goal: {by: knight, unseat: bandit, mount: drake}
drill:
  skill: unseating
  level: 2
  hint: Friction takes speed on the way, and a glancing hit passes on less of what is left.
  vary: {turn: 20}
rules: castles
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [110, 225]}
  - {id: drake, card: drake, at: [490, 225]}
  - {id: bandit, card: bandit, team: catacomb, rides: drake}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 2400}
