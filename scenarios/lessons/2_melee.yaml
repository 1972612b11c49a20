format: 2
title: Hit a foe
description: A melee shot hurts each foe that your disc touches.
goal: {by: knight, hit: bandit}
drill:
  level: 2
  tips:
    melee: >-
      Flick the Knight into the Bandit. Not too hard: if your disc leaves the mat, the shot is a
      miss.
  moral: >-
    Each hit earns the hero 1 charge, and takes 1 health from the other team. A team with no health
    loses.
rules: castles
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [220, 280]}
  - {id: bandit, card: bandit, team: catacomb, at: [420, 190]}
moves:
  - {act: knight}
  - {flick: melee, angle: 335.6, speed: 1422}
