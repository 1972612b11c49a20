# K22: the Knight clips the Bandit but slides off the end, so the hit is lost. He comes back at
# the edge and still takes his rush.
format: 2
title: Off the mat in Castles, the hit is lost
rules: castles
physics: {rim_friction: 0}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee > rush]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [300, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [480, 249]}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 2400}
  - {flick: rush, angle: 180, speed: 900}
expect:
  knight: {at: [549.89, 164.52]}
  bandit: {damage: 0}
