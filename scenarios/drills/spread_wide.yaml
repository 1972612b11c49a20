format: 2
title: Spread wide
description: Rush up close, then cover all three with the Spread template.
goal: {by: knight, hit: [bandit, rogue, witch]}
drill:
  skill: templates
  level: 2
  hint: Spread is wide but does not reach far. The slightest overlap counts.
  vary: {turn: 40}
rules: castles
mat: {face: lake_bed}
cards:
  drake: {kind: wyvern, emblem: wylamander, sequences: [rush > spread]}
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
  witch: {kind: hero, emblem: queen_of_storms, sequences: [melee]}
pieces:
  - {id: drake, card: drake, at: [170, 225]}
  - {id: knight, card: knight, team: heroic, rides: drake, loyal: true}
  - {id: bandit, card: bandit, team: catacomb, at: [450, 165]}
  - {id: rogue, card: rogue, team: catacomb, at: [480, 225]}
  - {id: witch, card: witch, team: catacomb, at: [450, 285]}
moves:
  - {act: knight}
  - {flick: rush, angle: 4.3, speed: 1164}
  - {template: spread, angle: 350}
