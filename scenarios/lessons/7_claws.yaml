format: 2
title: Earn and spend claws
description: A wyvern's first sequence is free. The stronger ones cost claws.
goal: {by: knight, claws: 1, damage: 3, turns: 2}
drill:
  level: 7
  tips:
    strike: Flick the Drake into the Bandit. That is a Strike, and it earns a claw.
    strike 2: 'Now spend the claw: choose “Critical ring” from the row under the mat.'
    ring: Ring hurts every foe close by, and a critical shot deals 2 damage. Use it.
  moral: Strike foes on foot to earn claws, up to five, and spend them when foes bunch up.
rules: castles
mat: {face: highlands}
cards:
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike, critical ring, rush > critical spread]}
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: drake, card: drake, at: [220, 225]}
  - {id: knight, card: knight, team: heroic, rides: drake, loyal: true}
  - {id: bandit, card: bandit, team: catacomb, at: [380, 225]}
  - {id: rogue, card: rogue, team: catacomb, at: [378, 282]}
moves:
  - {act: knight}
  - {flick: strike, angle: 0, speed: 1000}
  - {act: knight, use: 2}
  - {template: ring, angle: 0}
