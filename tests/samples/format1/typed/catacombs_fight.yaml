title: Down in the crypt
rules: catacombs
mat: crypt
pieces:
  - {id: xoric, card: xoric, team: heroic, at: [240, 170]}
  - {id: elani, card: elani, team: heroic, at: [250, 280]}
  - {id: varesh, card: varesh, team: heroic, at: [140, 140]}
  - {id: orc, card: orc, team: catacomb, at: [350, 200]}
  - {id: troll, card: troll, team: catacomb, at: [360, 270]}
  - {id: ghoul, card: ghoul, team: catacomb, at: [480, 225]}
  - {id: cube, card: gelatinous_cube, team: catacomb, at: [360, 130]}
moves:
  - {act: xoric, use: berserker_battle_axe}
  - {flick: melee, angle: 46.4, speed: 1705}
  - {flick: melee, angle: 326.0, speed: 1310}
  - {flick: melee, angle: 193.8, speed: 907}
  - {flick: melee, angle: 3.5, speed: 1313}
  - {act: cube, use: 4}
  - {flick: melee, angle: 30.4, speed: 1329}
  - {flick: melee, angle: 16.0, speed: 616}
  - {act: elani, use: smoke_step}
  - {flick: open_portal, angle: 359.7, speed: 1592, from: [276.783, 253.767]}
  - {skip: shot}
  - {flick: melee, angle: 4.6, speed: 1198}
  - {act: cube, use: 4}
  - {flick: melee, angle: 194.0, speed: 1988}
  - {flick: melee, angle: 194.3, speed: 1271}
  - {act: varesh, use: 1}
  - {flick: melee, angle: 58.1, speed: 966}
  - {act: cube, use: 4}
  - {flick: melee, angle: 241.5, speed: 965}
  - {flick: melee, angle: 227.1, speed: 951}
  - {act: varesh, use: 1}
  - {flick: melee, angle: 77.5, speed: 1001}
  - {act: cube, use: 4}
  - {flick: melee, angle: 252.9, speed: 1109}
