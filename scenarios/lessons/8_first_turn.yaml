format: 2
title: Your first match
description: Teams take turns. Each of your heroes acts once in a round, in any order.
goal: {by: [knight, archer], win: true, turns: 30}
drill:
  level: 8
  tips:
    start: >-
      Pick one of your two heroes and attack. Two hits will win, but the computer answers each of
      your turns.
    melee: Flick the Knight into a foe.
    missile: Shoot a foe with the Archer's missile.
  moral: You are ready for a real match. There, charge pays for each hero's Ability.
rules: castles
mode: team
pools: {heroic: 6, catacomb: 2}
players:
  - {name: You, team: heroic}
  - {name: Computer, team: catacomb, hand: shaky, computer: easy}
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  archer: {kind: hero, emblem: huntress, sequences: [missile]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  rogue: {kind: hero, emblem: assassin, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [170, 160]}
  - {id: archer, card: archer, team: heroic, at: [170, 300]}
  - {id: bandit, card: bandit, team: catacomb, at: [400, 140]}
  - {id: rogue, card: rogue, team: catacomb, at: [440, 320]}
moves:
  - {act: knight}
  - {flick: melee, angle: 355.1, speed: 1456}
  - {act: bandit, use: pass}
  - {act: archer}
  - {flick: missile, angle: 4.3, speed: 1466, from: [190, 302]}
