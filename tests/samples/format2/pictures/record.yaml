format: 2
title: ''
record:
  saved: '2026-12-27T12:38:17.575+00:00'
  moves: 2
  current: 2
  finished: false
  winner: null
  preview: '{"events":[],"scene":{"mat":{"id":"highlands","name":"Forest highlands","width":700,"height":450,"walls":false,"face":"highlands","home":"catacomb","obstacles":[{"at":[210,110],"diameter":40},{"at":[250,330],"diameter":40},{"at":[350,140],"diameter":40},{"at":[400,350],"diameter":40},{"at":[510,225],"diameter":40}],"image":"photos/mat.jpg"},"measurements":{"extra_small":14,"small":19,"medium":25,"large":35,"extra_large":44,"thickness":10,"flat_thickness":4,"density":0.65,"mat_friction":0.3,"stack_friction":0.3,"restitution":0.75,"obstacle_restitution":0.6,"rim_friction":0.2,"max_speed":4000,"tipping":true,"coupled_spin":true},"pieces":[{"id":"a","card":{"id":"tin","kind":"hero","name":"Tin","emblem":"tin","size":"medium","image":"photos/tin.png"},"name":"A","team":"heroic","at":[142.473666,100]}],"sides":[{"team":"heroic","name":"Castle","count":12,"most":12},{"team":"catacomb","name":"Catacomb","count":12,"most":12}],"turns":1,"turn":"heroic"}}'
rules: castles
mode: practice
seed: 0
mat:
  id: highlands
  name: Forest highlands
  width: 700.0
  height: 450.0
  edge: open
  face: highlands
  home: catacomb
  image: photos/mat.jpg
  obstacles: [{at: [210.0, 110.0], diameter: 40.0}, {at: [250.0, 330.0], diameter: 40.0}, {at: [350.0, 140.0], diameter: 40.0}, {at: [400.0, 350.0], diameter: 40.0}, {at: [510.0, 225.0], diameter: 40.0}]
physics: {extra_small: 14.0, small: 19.0, medium: 25.0, large: 35.0, extra_large: 44.0, thickness: 10.0, flat_thickness: 4.0, density: 0.65, mat_friction: 0.3, stack_friction: 0.3, restitution: 0.75, obstacle_restitution: 0.6, rim_friction: 0.2, max_speed: 4000.0, tipping: true, coupled_spin: true}
options: {health: 12, takebacks: free, armour: false, mount_always_acts: false, strike_hits_loyal_riders: false, most_charge: 3, team_action_cost: 3, paid_actions_charge: false, one_egg_each: false}
pieces:
- {id: a, card: tin, team: heroic, at: [100.0, 100.0]}
templates:
  short: {inner: 0.0, outer: 110.0, opening: 36.0}
  spread: {inner: 0.0, outer: 90.0, opening: 100.0}
  long: {inner: 120.0, outer: 240.0, opening: 16.0}
  ring: {inner: 0.0, outer: 70.0, opening: 360.0}
cards:
  tin: {kind: hero, size: medium, sequences: [melee], image: photos/tin.png}
start: '{"events":[],"scene":{"mat":{"id":"highlands","name":"Forest highlands","width":700,"height":450,"walls":false,"face":"highlands","home":"catacomb","obstacles":[{"at":[210,110],"diameter":40},{"at":[250,330],"diameter":40},{"at":[350,140],"diameter":40},{"at":[400,350],"diameter":40},{"at":[510,225],"diameter":40}],"image":"photos/mat.jpg"},"measurements":{"extra_small":14,"small":19,"medium":25,"large":35,"extra_large":44,"thickness":10,"flat_thickness":4,"density":0.65,"mat_friction":0.3,"stack_friction":0.3,"restitution":0.75,"obstacle_restitution":0.6,"rim_friction":0.2,"max_speed":4000,"tipping":true,"coupled_spin":true},"pieces":[{"id":"a","card":"tin","name":"A","team":"heroic","at":[100,100]}],"sides":[{"team":"heroic","name":"Castle","count":12,"most":12},{"team":"catacomb","name":"Catacomb","count":12,"most":12}]}}'
moves:
- {act: a, use: 1,
   result: '{"events":[{"kind":"action","rule":"K15","wording":"A chooses melee","piece":"a"}],"scene":{"turns":1,"turn":"heroic","action":{"piece":"a","card":"tin","sequence":{"groups":[[{"name":"melee"}]]},"done":[],"available":[0]}}}'}
- {flick: melee, angle: 0.0, speed: 500.0,
   result: '{"events":[{"kind":"flicked","rule":"K25","wording":"A makes a melee shot","piece":"a","motion":{"disc":{"id":"a","card":"tin","name":"A","team":"heroic","at":[100,100]},"angle":0,"speed":500,"outcome":{"contacts":[],"rests":{"a":[[142.47366632687732,100.0],0.0]},"seats":{},"paths":{"a":[[0,0.169895,[100,100],[500,0],[-2943,0]]]},"duration":0.169895}}}],"scene":{"pieces":{"0":{"at":[142.473666,100]}},"action":null}}'}
end: true
