# W42: the Knight flicks a new wyvern into play, and it slides 1000² / (2 × 0.3 × 9810) = 169.89
# mm. It is wild, and belongs to whoever reaches it first (W27): here, the enemy. He arrives at
# 360 mm/s and nudges it 7.7 mm back.
format: 2
title: One hatches, another rides
rules: castles
physics: {rim_friction: 0}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  drake: {kind: wyvern, name: Drake, emblem: wylamander, sequences: [strike > short, rush > critical spread, long]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [150, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [532.77, 225]}
  - {id: drake, card: drake}
moves:
  - {act: knight, use: egg}
  - {flick: hatch, from: [185, 225], angle: 0, speed: 1000}
  - {act: bandit}
  - {flick: melee, angle: 180, speed: 1000}
expect:
  knight: {at: [150, 225], rides: null}
  bandit: {rides: drake, at: [347.20, 225]}
