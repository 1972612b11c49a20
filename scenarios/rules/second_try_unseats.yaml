# W18: the Knight's first blow lands at about 1.0 m/s and leaves the Bandit leaning, so he climbs
# back. W17: the Squire's lands at about 1.6 m/s, lays him flat and takes the Drake. Neither hurts
# him (W28).
format: 2
title: Too soft, then hard enough
rules: castles
physics: {rim_friction: 0}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [melee]}
  squire: {kind: hero, emblem: ranger, sequences: [melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  drake: {kind: wyvern, name: Drake, emblem: wylamander, sequences: [strike > short, rush > critical spread, long]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [100, 225]}
  - {id: squire, card: squire, team: heroic, at: [560, 225]}
  - {id: drake, card: drake, at: [250, 225]}
  - {id: bandit, card: bandit, team: catacomb, rides: drake}
moves:
  - {act: knight}
  - {flick: melee, angle: 0, speed: 1320}
  - {act: squire}
  - {flick: melee, angle: 180, speed: 1970}
expect:
  knight: {rides: null}
  squire: {rides: drake}
  bandit: {rides: null, damage: 0}
