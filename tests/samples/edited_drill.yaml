format: 1
title: 'élan: 1'
goal:
  by: [warrior_maiden]
  unseat: [marauder]
drill: {skill: other, level: 1}
rules: castles
mode: practice
mat:
  id: highlands
  name: Forest highlands
  width: 700.0
  height: 450.0
  edge: open
  face: highlands
  home: catacomb
  obstacles: [{at: [210.0, 110.0], diameter: 40.0}, {at: [250.0, 330.0], diameter: 40.0}, {at: [350.0, 140.0], diameter: 40.0}, {at: [400.0, 350.0], diameter: 40.0}, {at: [510.0, 225.0], diameter: 40.0}]
physics: {extra_small: 14.0, small: 19.0, medium: 25.0, large: 35.0, extra_large: 44.0, thickness: 10.0, flat_thickness: 4.0, density: 0.65, mat_friction: 0.3, stack_friction: 0.3, restitution: 0.75, obstacle_restitution: 0.6, rim_friction: 0.2, max_speed: 4000.0}
options: {health: 12, takebacks: free, armour: false, mount_always_acts: false, strike_hits_loyal_riders: false, most_charge: 3, team_action_cost: 3}
obstacles:
- {at: [323.0, 97.0], size: [60.0, 25.0], angle: 55.0}
pieces:
- {id: warrior_maiden, card: warrior_maiden, at: [166.0, 224.0]}
- {id: wylamander, card: wylamander, at: [411.0, 224.0]}
- {id: marauder, card: marauder, rides: wylamander}
- {id: harbinger, card: harbinger, at: [351.0, 335.0]}
templates:
  short: {inner: 0.0, outer: 110.0, opening: 36.0}
  spread: {inner: 0.0, outer: 90.0, opening: 100.0}
  long: {inner: 120.0, outer: 240.0, opening: 16.0}
  ring: {inner: 0.0, outer: 70.0, opening: 360.0}
cards:
  warrior_maiden: {kind: hero, text: 'Rides the Rockvern into the thick of it, and fights as hard on foot.', source: house, size: medium, sequences: [melee > melee], faction: heroic, wyvern: rockvern, ability: blade_dance, traits: {starter: true}}
  harbinger: {kind: hero, text: Rides the Wrystal. On foot his touch drains a victim's charge., source: house, size: medium, sequences: [melee +void > short], faction: catacomb, wyvern: wrystal, ability: bloodrush, traits: {starter: true}}
  wylamander: {kind: wyvern, text: The fire breather. Closes in and scorches whatever stands in front of it., source: house, size: large, sequences: [strike > short, rush > critical short, fireball > rush > critical spread +void], traits: {starter: true}}
  rockvern: {kind: wyvern, text: 'The battering ram. No tricks, only weight.', source: house, size: large, sequences: [melee ~ strike, critical melee > ring, critical melee > critical melee +void > ring]}
  wrystal: {kind: wyvern, text: The shard thrower. Hits and then fires from wherever it ends up., source: house, size: large, sequences: [missile ~ strike, critical missile ~ missile, critical shuriken ~ rush ~ critical missile]}
  marauder: {kind: hero, text: 'Smashes in behind a shield, or bullies a teammate into acting again.', source: house, size: medium, sequences: [melee > shield, repeat], faction: catacomb, ability: bloodrush}
  blade_dance: {kind: ability, text: Three blows in a row. Best in a crowd., source: house, size: medium, sequences: [melee > melee > melee], faction: heroic, cost: 2}
  bloodrush: {kind: ability, text: A frenzy of three charges., source: house, size: medium, sequences: [melee > melee > melee], faction: catacomb, cost: 2}
moves:
- {act: warrior_maiden, use: 1}
- {flick: melee, angle: 359.45, speed: 3082.2}
