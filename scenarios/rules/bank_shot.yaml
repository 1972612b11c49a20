# K17: a pillar hides the Bandit, so the Archer bounces her missile off the long wall. A rebound
# is still a direct hit.
format: 2
title: A missile round the corner
rules: castles
physics: {rim_friction: 0}
obstacles:
  - {at: [330, 250], diameter: 40}
  - {at: [350, 133], size: [200, 20]}
cards:
  archer: {kind: hero, emblem: huntress, sequences: [missile]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: archer, card: archer, team: heroic, at: [225, 250]}
  - {id: bandit, card: bandit, team: catacomb, at: [500, 240]}
moves:
  - {act: archer}
  - {flick: missile, from: [250, 250], angle: -45, speed: 2200}
expect:
  archer: {at: [225, 250]}
  bandit: {damage: 1}
