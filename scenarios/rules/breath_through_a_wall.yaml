# W30: one claw pays for the Drake's second sequence. Its rush slides 900² / (2 × 0.3 × 9810) =
# 137.61 mm. The critical Spread then passes through the wall and over a friend (W3), and deals 2
# to each enemy (W2).
format: 2
title: Claws buy a bigger breath
rules: castles
obstacles:
  - {at: [340, 250], size: [10, 60]}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  drake: {kind: wyvern, name: Drake, emblem: wylamander, sequences: [strike > short, rush > critical spread, long]}
pieces:
  - {id: drake, card: drake, at: [160, 225]}
  - {id: knight, card: knight, team: heroic, rides: drake, claws: 1}
  - {id: squire, card: knight, team: heroic, at: [345, 200]}
  - {id: lookout, card: bandit, team: catacomb, at: [370, 255]}
  - {id: chief, card: bandit, team: catacomb, at: [375, 180]}
moves:
  - {act: knight, use: 2}
  - {flick: rush, angle: 0, speed: 900}
  - {template: spread, angle: 0}
expect:
  knight: {at: [297.61, 225], claws: 0, charge: 3}
  squire: {damage: 0}
  lookout: {damage: 2}
  chief: {damage: 2}
