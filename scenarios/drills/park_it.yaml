format: 2
title: Park it
description: Mount the Drake so that you both end in the ring.
goal: {by: scout, mount: drake, stop: {piece: drake, at: [470, 225], radius: 26}}
drill:
  skill: mounting
  level: 4
  hint: You ride from wherever the wyvern stops. It is twice your weight, so hit it hard and square.
  vary: {turn: 50}
rules: castles
mat: {face: highlands}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [220, 225]}
  - {id: drake, card: drake, at: [340, 225]}
moves:
  - {act: scout}
  - {flick: rush, angle: 0, speed: 1646}
