# K55: three charge let the Knight and two teammates each take a sequence, in the order that their
# team picks. The rider uses her wyvern's (W38). None of them earns charge by it (K47).
format: 2
title: Three heroes in one turn
rules: castles
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  archer: {kind: hero, emblem: huntress, sequences: [missile]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  drake: {kind: wyvern, name: Drake, emblem: wylamander, sequences: [strike > short, rush > critical spread, long]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [200, 225], charge: 3}
  - {id: archer, card: archer, team: heroic, at: [350, 60]}
  - {id: drake, card: drake, at: [350, 320]}
  - {id: rider, card: archer, team: heroic, rides: drake}
  - {id: bandit, card: bandit, team: catacomb, at: [350, 225]}
moves:
  - {act: knight, use: team_action}
  - {choose: rider}
  - {skip: shot}
  - {template: short, angle: 270}
  - {choose: archer}
  - {flick: missile, from: [350, 85], angle: 90, speed: 950}
  - {flick: melee, angle: 0, speed: 1100}
expect:
  bandit: {damage: 3}
  knight: {charge: 0}
  archer: {charge: 0}
  rider: {charge: 0}
