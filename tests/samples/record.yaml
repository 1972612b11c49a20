# Frozen: every later release must open this record as it stands.
format: 1
title: Zoë's table
record:
  saved: '2026-12-25T05:26:00.757+00:00'
  moves: 5
  current: 8
  finished: false
  winner: null
  preview: '{"events":[],"scene":{"mat":{"id":"bare","name":"Bare mat","width":700,"height":450,"walls":false,"face":"bare","home":null,"obstacles":[]},"measurements":{"extra_small":14,"small":19,"medium":25,"large":35,"extra_large":44,"thickness":10,"flat_thickness":4,"density":0.65,"mat_friction":0.3,"stack_friction":0.3,"restitution":0.75,"obstacle_restitution":0.6,"rim_friction":0,"max_speed":4000},"pieces":[{"id":"ada","card":{"id":"knight","kind":"hero","name":"Knight","emblem":"knight","size":"medium","health":8},"name":"Ada","team":"heroic","at":[464.492216,225],"health":8,"rides":"sylvie","status":["lifted"]},{"id":"grub","card":{"id":"brute","kind":"monster","name":"Brute","emblem":"brute","size":"medium","health":3},"name":"Grub","team":"catacomb","at":[100,300],"health":3},{"id":"sylvie","card":{"id":"drake","kind":"wyvern","name":"Drake","emblem":"drake","size":"large"},"name":"Sylvie","at":[464.492216,225]}],"sides":[{"team":"heroic","name":"Castle","count":8,"most":8},{"team":"catacomb","name":"Catacomb","count":3,"most":3}],"turns":1,"turn":"heroic"}}'
rules: catacombs
mode: practice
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
physics: {extra_small: 14.0, small: 19.0, medium: 25.0, large: 35.0, extra_large: 44.0, thickness: 10.0, flat_thickness: 4.0, density: 0.65, mat_friction: 0.3, stack_friction: 0.3, restitution: 0.75, obstacle_restitution: 0.6, rim_friction: 0.0, max_speed: 4000.0}
options: {health: 12, takebacks: free, armour: false, mount_always_acts: false, strike_hits_loyal_riders: false, most_charge: 3, team_action_cost: 3}
pieces:
- {id: ada, card: knight, team: heroic, at: [100.0, 225.0]}
- {id: grub, card: brute, team: catacomb, at: [100.0, 300.0]}
- {id: sylvie, card: drake, at: [400.0, 225.0]}
templates:
  short: {inner: 0.0, outer: 110.0, opening: 36.0}
  spread: {inner: 0.0, outer: 90.0, opening: 100.0}
  long: {inner: 120.0, outer: 240.0, opening: 16.0}
  ring: {inner: 0.0, outer: 70.0, opening: 360.0}
cards:
  knight: {kind: hero, size: medium, health: 8, sequences: [rush, melee > rush, missile]}
  brute: {kind: monster, size: medium, health: 3, sequences: [melee]}
  drake: {kind: wyvern, size: large, sequences: [strike > melee, rush > short, rush ~ rush ~ critical ring]}
start: '{"events":[],"scene":{"mat":{"id":"bare","name":"Bare mat","width":700,"height":450,"walls":false,"face":"bare","home":null,"obstacles":[]},"measurements":{"extra_small":14,"small":19,"medium":25,"large":35,"extra_large":44,"thickness":10,"flat_thickness":4,"density":0.65,"mat_friction":0.3,"stack_friction":0.3,"restitution":0.75,"obstacle_restitution":0.6,"rim_friction":0,"max_speed":4000},"pieces":[{"id":"ada","card":"knight","name":"Ada","team":"heroic","at":[100,225],"health":8},{"id":"grub","card":"brute","name":"Grub","team":"catacomb","at":[100,300],"health":3},{"id":"sylvie","card":"drake","name":"Sylvie","at":[400,225]}],"sides":[{"team":"heroic","name":"Castle","count":8,"most":8},{"team":"catacomb","name":"Catacomb","count":3,"most":3}]}}'
comment: "Zoë: {0} 'starts'\n# here"
moves:
- {act: ada, use: 2,
   result: '{"events":[{"kind":"action","rule":"K15","wording":"Ada begins: melee, then rush","piece":"ada"}],"scene":{"turns":1,"turn":"heroic","action":{"piece":"ada","card":"knight","sequence":{"groups":[[{"name":"melee"}],[{"name":"rush"}]]},"done":[],"available":[0]}}}'}
- {flick: melee, angle: 90, speed: 700,
   result: '{"events":[{"kind":"flicked","rule":null,"wording":"Ada flicks a melee","piece":"ada","motion":{"disc":{"id":"ada","card":"knight","name":"Ada","team":"heroic","at":[100,225],"health":8},"angle":90,"speed":700,"outcome":{"contacts":[[0.087537,"ada","grub",[100,287.5],442.379927,1235.056203]],"rests":{"ada":[[100,275.519506],0],"grub":[[100,325.455796],0]},"seats":{},"paths":{"ada":[[0,0.087537,[100,225],[0,700],[0,-2943]],[0.087537,0.018789,[100,275],[0,55.297491],[0,-2943]]],"grub":[[0.087537,0.131526,[100,300],[0,387.082436],[0,-2943]]]},"duration":0.219063}}},{"kind":"damaged","rule":"C20","wording":"Grub takes 1 damage","piece":"grub","other":"ada","amount":1}],"scene":{"pieces":{"0":{"at":[100,275.519506]},"1":{"at":[100,325.455796],"health":2,"damage":1}},"sides":{"1":{"count":2}},"action":{"done":[0],"available":[1]}}}',
   comment: 'no'}
- {flick: rush, angle: 0, speed: 300,
   result: '{"events":[{"kind":"flicked","rule":null,"wording":"Ada flicks a rush","piece":"ada","motion":{"disc":{"id":"ada","card":"knight","name":"Ada","team":"heroic","at":[100,275.519506],"health":8},"angle":0,"speed":300,"outcome":{"contacts":[],"rests":{"ada":[[115.29052,275.519506],0]},"seats":{},"paths":{"ada":[[0,0.101937,[100,275.519506],[300,0],[-2943,0]]]},"duration":0.101937}}}],"scene":{"pieces":{"0":{"at":[115.29052,275.519506]}},"action":null}}'}
- {act: ada, use: 3,
   result: '{"events":[{"kind":"action","rule":"K15","wording":"Ada begins: missile","piece":"ada"}],"scene":{"turns":2,"action":{"piece":"ada","card":"knight","sequence":{"groups":[[{"name":"missile"}]]},"done":[],"available":[0]}}}'}
- {flick: missile, angle: 10, speed: 2000, from: [106.79982560103818, 303.24869842304645],
   result: '{"events":[{"kind":"flicked","rule":null,"wording":"Ada shoots a missile","piece":"ada","motion":{"disc":{"id":"(missile)","card":{"id":"missile","kind":"token","name":"Missile","emblem":"missile","size":"extra_small"},"name":"Missile","team":"heroic","at":[106.799826,303.248698]},"angle":10,"speed":2000,"outcome":{"contacts":[],"rests":{"(missile)":[[707,409.080183],0,true]},"seats":{},"paths":{"(missile)":[[0,0.461286,[106.799826,303.248698],[1969.615506,347.296355],[-2898.289217,-511.046587]]]},"duration":0.461286}}}],"scene":{"action":null}}'}
branches:
- {id: 6, parent: 1, flick: melee, angle: 0, speed: 1400,
   result: '{"events":[{"kind":"flicked","rule":null,"wording":"Ada flicks a melee","piece":"ada","motion":{"disc":{"id":"ada","card":"knight","name":"Ada","team":"heroic","at":[100,225],"health":8},"angle":0,"speed":1400,"outcome":{"contacts":[[0.268802,"ada","sylvie",[382.5,225],608.917072,2251.354135]],"rests":{"ada":[[368.411789,225],0],"sylvie":[[422.01855,225],0]},"seats":{},"paths":{"ada":[[0,0.268802,[100,225],[1400,0],[-2943,0]],[0.268802,0.032853,[370,225],[-96.686157,0],[2943,0]]],"sylvie":[[0.268802,0.122325,[400,225],[360.001647,0],[-2943,0]]]},"duration":0.391126}}},{"kind":"mounted","rule":"W14","wording":"Ada mounts Sylvie","piece":"ada","other":"sylvie"},{"kind":"action","rule":"W30","wording":"Ada uses Drake: strike, then melee","piece":"ada"}],"scene":{"pieces":{"0":{"at":[422.01855,225],"rides":"sylvie","status":["lifted"]},"2":{"at":[422.01855,225]}},"action":{"card":"drake","sequence":{"groups":[[{"name":"strike"}],[{"name":"melee"}]]}}}}'}
- {id: 7, parent: 6, flick: strike, angle: 170, speed: 1200,
   result: '{"events":[{"kind":"flicked","rule":null,"wording":"Ada flicks a strike with Sylvie","piece":"ada","motion":{"disc":{"id":"sylvie","card":"drake","name":"Sylvie","at":[422.01855,225]},"angle":170,"speed":1200,"outcome":{"contacts":[],"rests":{"sylvie":[[181.08699,267.482735],0]},"seats":{},"paths":{"sylvie":[[0,0.407747,[422.01855,225],[-1181.769304,208.377813],[2898.289217,-511.046587]]]},"duration":0.407747}}}],"scene":{"pieces":{"0":{"at":[181.08699,267.482735]},"2":{"at":[181.08699,267.482735]}},"action":{"done":[0],"available":[1]}}}'}
- {id: 8, parent: 6, flick: strike, angle: 0, speed: 500,
   result: '{"events":[{"kind":"flicked","rule":null,"wording":"Ada flicks a strike with Sylvie","piece":"ada","motion":{"disc":{"id":"sylvie","card":"drake","name":"Sylvie","at":[422.01855,225]},"angle":0,"speed":500,"outcome":{"contacts":[],"rests":{"sylvie":[[464.492216,225],0]},"seats":{},"paths":{"sylvie":[[0,0.169895,[422.01855,225],[500,0],[-2943,0]]]},"duration":0.169895}}}],"scene":{"pieces":{"0":{"at":[464.492216,225]},"2":{"at":[464.492216,225]}},"action":{"done":[0],"available":[1]}}}',
   comment: Too timid}
end: true
