format: 1
title: A frozen drill
description: Nudge him.
goal:
  by: ada
  hit: grub
  avoid: [pal]
  stop: {at: [200, 225], radius: 30}
  damage: 1
  turns: 2
drill:
  skill: cuts
  level: 3
  hint: Gently.
  vary: {turn: 10, stretch: 0.1, mirror: true}
  tips: {melee: Hit him.}
  moral: Good.
rules: castles
cards:
  knight: {kind: hero, sequences: [melee]}
pieces:
  - {id: ada, card: knight, team: heroic, at: [100, 225]}
  - {id: pal, card: knight, team: heroic, at: [100, 100]}
  - {id: grub, card: knight, team: catacomb, at: [220, 225]}
moves:
  - {act: ada}
  - {flick: melee, angle: 0, speed: 900}
