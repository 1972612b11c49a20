# Frozen: every later release must read this file as it stands.
format: 1
title: Zoë takes the drake
description: A bank shot is not needed.
rules: catacombs
mode: practice
seed: 7
mat: {width: 700, height: 450, edge: open}
physics: {rim_friction: 0, mat_friction: 0.3, restitution: 0.75, medium: 25, large: 35}
options: {mount_always_acts: false}
obstacles:
  - {at: [350, 100], diameter: 40}
  - {at: [350, 380], size: [60, 25], angle: 0}
cards:
  knight: {kind: hero, size: medium, health: 8, sequences: [melee > rush, missile, rush]}
  brute: {kind: monster, size: medium, health: 3, sequences: [melee]}
  drake: {kind: wyvern, sequences: [strike > melee, rush > short, rush ~ rush ~ critical ring]}
pieces:
  - {id: zoë, card: knight, team: heroic, at: [100, 225]}
  - {id: sylvie, card: drake, at: [300, 225]}
  - {id: grub, card: brute, team: catacomb, rides: sylvie, loyal: false, claws: 0}
  - {id: no, card: knight, team: heroic, at: [100, 045]}
moves:
  - {act: no, use: 3}
  - {flick: rush, angle: 0, speed: 6e2}
  - {act: zoë, use: 3}
  - {flick: rush, angle: 0, speed: 1800}
expect:
  no: {at: [161.162, 45], in_play: true, health: 8, status: []}
  zoë: {rides: sylvie}
  grub: {rides: null, damage: 0}
