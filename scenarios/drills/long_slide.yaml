format: 2
title: Long slide
description: The same again, from further away.
goal: {by: scout, stop: {at: [520, 225], radius: 40}}
drill:
  skill: distance
  level: 2
  hint: Twice the distance takes only 1.4 times the speed.
  vary: {turn: 35, stretch: 0.25}
rules: castles
mat: {face: lake_bed}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [170, 225]}
moves:
  - {act: scout}
  - {flick: rush, angle: 0, speed: 1435}
