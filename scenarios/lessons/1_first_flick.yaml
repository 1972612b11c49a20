format: 2
title: Your first flick
description: Your heroes are wooden discs, and you move them by flicking.
goal: {by: scout, stop: {at: [440, 225], radius: 70}}
drill:
  level: 1
  tips:
    rush: Slide the Scout into the gold ring. As you aim, a small circle shows where he would stop.
  moral: 'That was a rush: it moves a hero, and hurts nobody.'
rules: castles
mat: {face: highlands}
cards:
  scout: {kind: hero, emblem: ranger, sequences: [rush]}
pieces:
  - {id: scout, card: scout, team: heroic, at: [220, 225]}
moves:
  - {act: scout}
  - {flick: rush, angle: 0, speed: 1138}
