format: 1
title: Off you get
description: Zoë's drill
goal:
  by: [maiden]
  avoid: [captain]
  unseat: [marauder]
drill: {skill: other, level: 1, hint: 'Hard, and dead centre.'}
rules: castles
mode: practice
mat:
  id: bare
  name: Bare mat
  width: 700.0
  height: 450.0
  edge: open
  face: highlands
  home: null
  obstacles: []
physics: {extra_small: 14.0, small: 19.0, medium: 25.0, large: 35.0, extra_large: 44.0, thickness: 10.0, flat_thickness: 4.0, density: 0.65, mat_friction: 0.3, stack_friction: 0.3, restitution: 0.75, obstacle_restitution: 0.6, rim_friction: 0.2, max_speed: 4000.0}
options: {health: 12, takebacks: free, armour: false, mount_always_acts: false, strike_hits_loyal_riders: false, most_charge: 3, team_action_cost: 3}
pieces:
- {id: maiden, card: warrior_maiden, team: heroic, at: [170.0, 225.0]}
- {id: wyla, card: wylamander, at: [310.0, 225.0]}
- {id: marauder, card: marauder, team: catacomb, rides: wyla}
- {id: captain, card: goblin_captain, team: catacomb, at: [520.0, 260.0]}
templates:
  short: {inner: 0.0, outer: 110.0, opening: 36.0}
  spread: {inner: 0.0, outer: 90.0, opening: 100.0}
  long: {inner: 120.0, outer: 240.0, opening: 16.0}
  ring: {inner: 0.0, outer: 70.0, opening: 360.0}
cards:
  warrior_maiden: {kind: hero, text: 'Rides the Rockvern into the thick of it, and fights as hard on foot.', source: house, size: medium, sequences: [melee > melee], faction: heroic, wyvern: rockvern, ability: blade_dance, traits: {starter: true}}
  goblin_captain: {kind: hero, name: 'Grak, Goblin Captain', text: 'Rides the Owlvern. On foot he is tiny, quick and hard to hit.', source: house, size: extra_small, sequences: [melee > missile], may_ride: true, faction: catacomb, wyvern: owlvern, ability: leech_blades}
  wylamander: {kind: wyvern, text: The fire breather. Closes in and scorches whatever stands in front of it., source: house, size: large, sequences: [strike > short, rush > critical short, fireball > rush > critical spread +void], traits: {starter: true}}
  rockvern: {kind: wyvern, text: 'The battering ram. No tricks, only weight.', source: house, size: large, sequences: [melee ~ strike, critical melee > ring, critical melee > critical melee +void > ring]}
  owlvern: {kind: wyvern, text: 'The hunter. Picks one prey, pins it and does not let go.', source: house, size: large, sequences: [strike > target, critical melee +capture > target, grapple > critical melee +capture > critical target]}
  marauder: {kind: hero, text: 'Smashes in behind a shield, or bullies a teammate into acting again.', source: house, size: medium, sequences: [melee > shield, repeat], faction: catacomb, ability: bloodrush}
  blade_dance: {kind: ability, text: Three blows in a row. Best in a crowd., source: house, size: medium, sequences: [melee > melee > melee], faction: heroic, cost: 2}
  bloodrush: {kind: ability, text: A frenzy of three charges., source: house, size: medium, sequences: [melee > melee > melee], faction: catacomb, cost: 2}
  leech_blades: {kind: ability, text: A blade that flies twice and feeds your team., source: house, size: medium, sequences: [shuriken +health], faction: catacomb, cost: 2}
moves:
- {act: maiden, use: 1}
- {flick: melee, angle: 0, speed: 2130}
