# C8: the Knight clips the Bandit and slides off the end. In Catacombs the damage counts, and he
# comes back at the edge with his rush still to take.
format: 2
title: Off the mat in Catacombs, the hit stands
rules: catacombs
physics: {rim_friction: 0}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee > rush]}
  bandit: {kind: hero, emblem: marauder, health: 3, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [300, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [480, 249]}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 2400}
  - {flick: rush, angle: 180, speed: 900}
expect:
  knight: {at: [549.89, 164.52]}
  bandit: {damage: 1}
