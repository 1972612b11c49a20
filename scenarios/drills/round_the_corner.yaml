format: 2
title: Round the corner
description: The pillar blocks the straight line. Set the missile down to one side.
goal: {by: archer, hit: bandit}
drill:
  skill: ranged
  level: 2
  hint: Press inside the dashed ring to set the missile down there, then pull back.
  vary: {turn: 40, mirror: true}
rules: castles
mat: {face: lake_bed}
obstacles:
  - {at: [270, 228], diameter: 36}
cards:
  archer: {kind: hero, emblem: huntress, sequences: [missile]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: archer, card: archer, team: heroic, at: [200, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [480, 225]}
moves:
  - {act: archer}
  - {flick: missile, angle: 3.6, speed: 1405, from: [208, 197]}
