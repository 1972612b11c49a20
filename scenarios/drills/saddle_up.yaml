format: 2
title: Saddle up
description: Touch the wild Drake with your own disc to ride it.
goal: {by: scout, mount: drake}
drill:
  skill: mounting
  level: 1
  hint: Any touch will do, however soft.
  vary: {turn: 180, stretch: 0.2}
rules: castles
mat: {face: highlands}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [240, 225]}
  - {id: drake, card: drake, at: [460, 225]}
moves:
  - {act: scout}
  - {flick: rush, angle: 0, speed: 1437}
