format: 2
title: Short slide
description: Slide the Scout into the ring.
goal: {by: scout, stop: {at: [420, 225], radius: 40}}
drill:
  skill: distance
  level: 1
  hint: Watch the power meter. Its blue mark is your last flick, so correct from there.
  vary: {turn: 180, stretch: 0.2}
rules: castles
mat: {face: lake_bed}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [260, 225]}
moves:
  - {act: scout}
  - {flick: rush, angle: 0, speed: 970}
