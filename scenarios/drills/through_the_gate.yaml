format: 2
title: Through the gate
description: Pass between the pillars and stop in the ring.
goal: {by: scout, stop: {at: [490, 225], radius: 28}}
drill:
  skill: distance
  level: 3
  hint: Set the line first and the power second. Hold Shift for finer control.
  vary: {turn: 40, stretch: 0.15}
rules: castles
mat: {face: lake_bed}
obstacles:
  - {at: [350, 182], diameter: 40}
  - {at: [350, 268], diameter: 40}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [190, 225]}
moves:
  - {act: scout}
  - {flick: rush, angle: 0, speed: 1329}
