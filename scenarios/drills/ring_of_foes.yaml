format: 2
title: Ring of foes
description: Stop in the midst of all four, then burst with the Ring template.
goal: {by: knight, hit: [bandit, rogue, witch, vampire]}
drill:
  skill: templates
  level: 4
  hint: Ring reaches equally far all round. Any part of a disc inside it counts.
  vary: {turn: 40}
rules: castles
mat: {face: lake_bed}
cards:
  glider: {kind: wyvern, emblem: sylvern, sequences: [rush > ring]}
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
  witch: {kind: hero, emblem: queen_of_storms, sequences: [melee]}
  vampire: {kind: hero, emblem: vampire_princess, sequences: [melee]}
pieces:
  - {id: glider, card: glider, at: [170, 225]}
  - {id: knight, card: knight, team: heroic, rides: glider, loyal: true}
  - {id: bandit, card: bandit, team: catacomb, at: [395, 178]}
  - {id: rogue, card: rogue, team: catacomb, at: [395, 272]}
  - {id: witch, card: witch, team: catacomb, at: [485, 178]}
  - {id: vampire, card: vampire, team: catacomb, at: [485, 272]}
moves:
  - {act: knight}
  - {flick: rush, angle: 0, speed: 1261}
  - {template: ring, angle: 179.5}
