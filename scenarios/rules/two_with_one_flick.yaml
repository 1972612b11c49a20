# K17: the Knight glances off one bandit and slides on into the other. Both are direct hits, and
# each token that they lose charges the Knight (K47).
format: 2
title: Two hits with one flick
rules: castles
physics: {rim_friction: 0}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [120, 200]}
  - {id: lookout, card: bandit, team: catacomb, at: [280, 223]}
  - {id: chief, card: bandit, team: catacomb, at: [370, 168]}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 1500}
expect:
  knight: {charge: 2}
  lookout: {damage: 1}
  chief: {damage: 1}
