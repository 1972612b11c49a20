# W20: a fireball cannot ride, but it can knock a rider flat. The Bandit stays where he falls, the
# Drake is free, and the next fireball can hurt him.
format: 2
title: A fireball empties the saddle
rules: castles
physics: {rim_friction: 0}
cards:
  mage: {kind: hero, emblem: mage_princess, sequences: [fireball > fireball]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  drake: {kind: wyvern, name: Drake, emblem: wylamander, sequences: [strike > short, rush > critical spread, long]}
pieces:
  - {id: mage, card: mage, team: heroic, at: [300, 60]}
  - {id: drake, card: drake, at: [300, 220]}
  - {id: bandit, card: bandit, team: catacomb, rides: drake}
moves:
  - {act: mage}
  - {flick: fireball, from: [300, 90], angle: 90, speed: 1700}
  - {flick: fireball, from: [300, 90], angle: 90, speed: 900}
expect:
  mage: {at: [300, 60], rides: null}
  bandit: {rides: null, damage: 1}
