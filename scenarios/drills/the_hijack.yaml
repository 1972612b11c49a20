format: 2
title: The hijack
description: Take the Bandit's wyvern, earn a claw with it and deal 2 damage, all in one turn.
goal: {by: knight, unseat: bandit, claws: 1, damage: 2}
drill:
  skill: puzzles
  level: 4
  hint: >-
    Unseat him with the melee. The shot that you have left becomes the Drake's Strike and breath.
  vary: {mirror: true}
rules: castles
mat: {face: crypt}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee > rush]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [140, 225]}
  - {id: drake, card: drake, at: [280, 225]}
  - {id: bandit, card: bandit, team: catacomb, rides: drake}
  - {id: rogue, card: rogue, team: catacomb, at: [570, 130]}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 2132}
  - {flick: strike, angle: 321.6, speed: 958}
  - {template: short, angle: 274}
