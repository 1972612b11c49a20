format: 2
title: Mount a wyvern
description: A wild wyvern belongs to whoever reaches it first.
goal: {by: scout, mount: drake}
drill:
  level: 4
  tips:
    rush: Flick the Scout into the Drake. Any touch puts him in the saddle.
  moral: A rider uses the wyvern's sequences, and cannot be hurt while on a wild one.
rules: castles
mat: {face: highlands}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [210, 180]}
  - {id: drake, card: drake, at: [430, 260]}
moves:
  - {act: scout}
  - {flick: rush, angle: 19.9, speed: 1475}
