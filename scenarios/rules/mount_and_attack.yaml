# W14, W15: the Knight mounts with a shot to spare, so he trades it for the Drake's free sequence.
# Its Strike earns him a claw (W32), and its breath hurts the Bandit again.
format: 2
title: Mount, then attack at once
rules: castles
physics: {rim_friction: 0}
cards:
  knight: {kind: hero, emblem: watch_commander, sequences: [rush > missile]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
  drake: {kind: wyvern, name: Drake, emblem: wylamander, sequences: [strike > short, rush > critical spread, long]}
pieces:
  - {id: knight, card: knight, team: heroic, at: [120, 225]}
  - {id: drake, card: drake, at: [300, 225]}
  - {id: bandit, card: bandit, team: catacomb, at: [480, 225]}
moves:
  - {act: knight}
  - {flick: rush, angle: 0, speed: 1200}
  - {flick: strike, angle: 0, speed: 900}
  - {template: short, angle: 0}
expect:
  knight: {rides: drake, claws: 1}
  bandit: {damage: 2}
