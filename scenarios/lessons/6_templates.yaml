format: 2
title: Breathe fire
description: 'A wyvern''s breath is a template: it needs no flick, and never misses.'
goal: {by: knight, hit: [bandit, rogue]}
drill:
  level: 6
  tips:
    rush: >-
      Rush the Drake to just short of the two foes. The dashed circle shows how far its breath
      reaches.
    spread: Turn the template until it covers both foes, and use it.
  moral: Templates hurt every foe that they touch, pass through walls and spare your friends.
rules: castles
mat: {face: highlands}
cards:
  drake: {kind: wyvern, emblem: wylamander, sequences: [rush > spread]}
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: drake, card: drake, at: [200, 225]}
  - {id: knight, card: knight, team: heroic, rides: drake, loyal: true}
  - {id: bandit, card: bandit, team: catacomb, at: [450, 200]}
  - {id: rogue, card: rogue, team: catacomb, at: [455, 250]}
moves:
  - {act: knight}
  - {flick: rush, angle: 0, speed: 1071}
  - {template: spread, angle: 359.5}
