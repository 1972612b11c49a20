# C35, C39: a swallowed hero is off the mat until its devourer dies, and comes out on that spot.
format: 2
title: Swallowed, and cut free
rules: catacombs
cards:
  maw: {kind: monster, emblem: ghoul, sequences: [devour]}
pieces:
  - {id: maw, card: maw, at: [400, 225]}
  - {id: xoric, card: xoric, at: [300, 225]}
  - {id: oleira, card: oleira, at: [322, 380]}
moves:
  - {act: maw}
  - {flick: devour, angle: 180, speed: 750}
  - {act: oleira, use: elven_arrow}
  - {flick: missile, from: [322, 355], angle: 270, speed: 1200}
expect:
  maw: {in_play: false}
  xoric: {in_play: true, health: 11, status: []}
