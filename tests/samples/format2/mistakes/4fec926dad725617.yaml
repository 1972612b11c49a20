format: 2
title: 'Last gasp, move 3'
record:
  saved: '2026-12-27T12:51:41.606+00:00'
  played: never
  moves: 3
  current: 2
  finished: false
  winner: null
  preview: '{"events":[],"scene":{"mat":{"id":"bare","name":"Bare mat","width":700,"height":450,"walls":false,"face":"bare","home":null,"obstacles":[],"image":null},"measurements":{"extra_small":14,"small":19,"medium":25,"large":35,"extra_large":44,"thickness":10,"flat_thickness":4,"density":0.65,"mat_friction":0.3,"stack_friction":0.3,"restitution":0.75,"obstacle_restitution":0.6,"rim_friction":0.2,"max_speed":4000,"tipping":false,"coupled_spin":false},"pieces":[{"id":"ada","card":{"id":"knight","kind":"hero","name":"Knight","emblem":"knight","size":"medium"},"name":"Ada","team":"heroic","at":[261.16208,225]},{"id":"grub","card":{"id":"brute","kind":"hero","name":"Brute","emblem":"brute","size":"medium"},"name":"Grub","team":"catacomb","at":[350,225]}],"sides":[{"team":"heroic","name":"Castle","count":1,"most":12},{"team":"catacomb","name":"Catacomb","count":1,"most":12}],"round":1,"turns":1,"turn":"heroic","acted":["ada"]}}'
rules: castles
mode: team
players:
- {name: Ann, team: heroic}
- {name: Computer, team: catacomb, computer: easy}
seed: 0
mat:
  id: bare
  name: Bare mat
  width: 700.0
  height: 450.0
  edge: open
  face: bare
  home: null
  obstacles: []
physics: {extra_small: 14.0, small: 19.0, medium: 25.0, large: 35.0, extra_large: 44.0, thickness: 10.0, flat_thickness: 4.0, density: 0.65, mat_friction: 0.3, stack_friction: 0.3, restitution: 0.75, obstacle_restitution: 0.6, rim_friction: 0.2, max_speed: 4000.0, tipping: false, coupled_spin: false}
options: {wild_wyverns: middle, place_obstacles: true, rails: false, mat_layouts: true, health: 12, takebacks: free, armour: false, mount_always_acts: false, strike_hits_loyal_riders: false, most_charge: 3, team_action_cost: 2, paid_actions_charge: false, one_egg_each: false, exact_wyvern_magic: true, team_action_deficit: 2}
pieces:
- {id: ada, card: knight, team: heroic, at: [200.0, 225.0]}
- {id: grub, card: brute, team: catacomb, at: [350.0, 225.0]}
pools: {heroic: 1, catacomb: 1}
cards:
  knight: {kind: hero, size: medium, sequences: [rush > melee]}
  brute: {kind: hero, size: medium, sequences: [melee]}
start: '{"events":[{"kind":"round","rule":"K12","wording":"Round 1","amount":1}],"scene":{"mat":{"id":"bare","name":"Bare mat","width":700,"height":450,"walls":false,"face":"bare","home":null,"obstacles":[],"image":null},"measurements":{"extra_small":14,"small":19,"medium":25,"large":35,"extra_large":44,"thickness":10,"flat_thickness":4,"density":0.65,"mat_friction":0.3,"stack_friction":0.3,"restitution":0.75,"obstacle_restitution":0.6,"rim_friction":0.2,"max_speed":4000,"tipping":false,"coupled_spin":false},"pieces":[{"id":"ada","card":"knight","name":"Ada","team":"heroic","at":[200,225]},{"id":"grub","card":"brute","name":"Grub","team":"catacomb","at":[350,225]}],"sides":[{"team":"heroic","name":"Castle","count":1,"most":12},{"team":"catacomb","name":"Catacomb","count":1,"most":12}],"round":1,"turn":"heroic"}}'
moves:
- {act: ada, use: 1,
   result: '{"events":[{"kind":"action","rule":"K15","wording":"Ada chooses rush, then melee","piece":"ada"}],"scene":{"turns":1,"acted":["ada"],"action":{"piece":"ada","card":"knight","sequence":{"groups":[[{"name":"rush"}],[{"name":"melee"}]]},"done":[],"available":[0]}}}'}
- {flick: rush, angle: 0.0, speed: 600.0,
   result: '{"events":[{"kind":"flicked","rule":"K24","wording":"Ada makes a rush shot","piece":"ada","motion":{"disc":{"id":"ada","card":"knight","name":"Ada","team":"heroic","at":[200,225]},"angle":0,"speed":600,"outcome":{"contacts":[],"rests":{"ada":[[261.16207951070334,225.0],0.0]},"seats":{},"paths":{"ada":[[0,0.203874,[200,225],[600,0],[-2943,0]]]},"duration":0.203874}}}],"scene":{"pieces":{"0":{"at":[261.16208,225]}},"action":{"done":[0],"available":[1]}}}'}
- {flick: melee, angle: 90.0, speed: 100.0,
   result: '{"events":[{"kind":"flicked","rule":"K25","wording":"Ada makes a melee shot","piece":"ada","motion":{"disc":{"id":"ada","card":"knight","name":"Ada","team":"heroic","at":[261.16208,225]},"angle":90,"speed":100,"outcome":{"contacts":[],"rests":{"ada":[[261.16207951070334,226.6989466530751],0.0]},"seats":{},"paths":{"ada":[[0,0.033979,[261.16208,225],[0,100],[0,-2943]]]},"duration":0.033979}}}],"scene":{"pieces":{"0":{"at":[261.16208,226.698947]}},"turn":"catacomb","action":null}}'}
end: true
