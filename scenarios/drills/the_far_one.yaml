format: 2
title: The far one
description: You want the Glider. Slip past the Drake without a touch.
goal: {by: scout, mount: glider, avoid: drake}
drill:
  skill: mounting
  level: 2
  hint: Aim for the side of the Glider that is further from the Drake.
  vary: {turn: 30, mirror: true}
rules: castles
mat: {face: highlands}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
  glider: {kind: wyvern, emblem: sylvern, sequences: [strike > short, rush > critical spread, rush > critical long]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [150, 225]}
  - {id: drake, card: drake, at: [370, 251]}
  - {id: glider, card: glider, at: [540, 225]}
moves:
  - {act: scout}
  - {flick: rush, angle: 357.4, speed: 1654}
