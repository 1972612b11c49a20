format: 2
title: Move, then shoot
description: A hero's action is a sequence of shots. The Archer has a rush, then a missile.
goal: {by: archer, hit: bandit}
drill:
  level: 3
  tips:
    rush: First the rush. Slide past the wall, to where she can see the Bandit.
    missile: >-
      Now the missile, a tiny disc that starts beside her. Aim from the Archer just as before, at
      the Bandit.
  moral: A hero's card shows its sequences. Ranged shots hurt from a safe distance.
rules: castles
mat: {face: highlands}
obstacles:
  - {at: [370, 275], size: [25, 110]}
cards:
  archer: {kind: hero, emblem: huntress, sequences: [rush > missile]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: archer, card: archer, team: heroic, at: [190, 260]}
  - {id: bandit, card: bandit, team: catacomb, at: [480, 260]}
moves:
  - {act: archer}
  - {flick: rush, angle: 325.6, speed: 1164}
  - {flick: missile, angle: 52.3, speed: 1129, from: [392, 146]}
