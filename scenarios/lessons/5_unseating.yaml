format: 2
title: Unseat a rider
description: To take a wild wyvern from its rider, knock it out from under him.
goal: {by: knight, unseat: bandit, mount: drake}
drill:
  level: 5
  tips:
    melee: >-
      Hit the Drake squarely and hard. The Bandit must end flat on the mat: if he only leans, he
      climbs back.
  moral: >-
    Only wild wyverns change hands. A hero who starts on a loyal one always gets back on, but can
    be hurt.
rules: castles
mat: {face: highlands}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  drake: {kind: wyvern, emblem: wylamander, sequences: [strike > short, rush > critical spread, rush > critical long]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [190, 225]}
  - {id: drake, card: drake, at: [330, 225]}
  - {id: bandit, card: bandit, team: catacomb, rides: drake}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 2132}
