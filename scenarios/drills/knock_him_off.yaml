format: 2
title: Knock him off
description: Hit the Drake hard enough to slide it out from under the Bandit.
goal: {by: knight, unseat: bandit, mount: drake}
drill:
  skill: unseating
  level: 1
  hint: He must end flat on the mat. A rider who is only left leaning climbs back on.
  vary: {turn: 25}
rules: castles
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [170, 225]}
  - {id: drake, card: drake, at: [310, 225]}
  - {id: bandit, card: bandit, team: catacomb, rides: drake}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 2132}
