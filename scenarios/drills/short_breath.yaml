format: 2
title: Short breath
description: Rush into range, then catch both foes with the short blast.
goal: {by: knight, hit: [bandit, rogue]}
drill:
  skill: templates
  level: 1
  hint: The short blast is a narrow cone, so line the two up one behind the other.
  vary: {turn: 40, mirror: true}
rules: castles
mat: {face: lake_bed}
cards:
  drake: {kind: wyvern, emblem: wylamander, sequences: [rush > short]}
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: drake, card: drake, at: [180, 225]}
  - {id: knight, card: knight, team: heroic, rides: drake, loyal: true}
  - {id: bandit, card: bandit, team: catacomb, at: [440, 215]}
  - {id: rogue, card: rogue, team: catacomb, at: [475, 240]}
moves:
  - {act: knight}
  - {flick: rush, angle: 352.4, speed: 1246}
  - {template: short, angle: 53}
