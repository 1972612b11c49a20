# W26: in Catacombs a loyal rider takes a shot's plain damage and none of its modifiers. On foot,
# the same missile would have killed him (C56).
format: 2
title: A loyal wyvern turns a curse
rules: catacombs
cards:
  knight: {kind: hero, emblem: watch_commander, health: 8, sequences: [melee]}
  gorgon: {kind: monster, emblem: shargila, sequences: [petrify missile]}
  drake: {kind: wyvern, name: Drake, emblem: wylamander, sequences: [strike > short, rush > critical spread, long]}
pieces:
  - {id: drake, card: drake, at: [200, 225]}
  - {id: knight, card: knight, team: heroic, rides: drake, loyal: true}
  - {id: gorgon, card: gorgon, team: catacomb, at: [450, 225]}
moves:
  - {act: gorgon}
  - {flick: missile, from: [425, 225], angle: 180, speed: 1600}
expect:
  knight: {rides: drake, health: 7, in_play: true}
