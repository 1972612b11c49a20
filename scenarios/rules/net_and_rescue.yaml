# K36, K37: the Trapper nets both bandits. The Lookout frees the Chief by bumping into him, while
# the Straggler is still caught and will lose his turn.
format: 2
title: Netted, and cut loose
rules: castles
cards:
  trapper: {kind: hero, emblem: ranger, sequences: [net > net]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: trapper, card: trapper, team: heroic, at: [200, 150]}
  - {id: chief, card: bandit, team: catacomb, at: [400, 150]}
  - {id: straggler, card: bandit, team: catacomb, at: [200, 350]}
  - {id: lookout, card: bandit, team: catacomb, at: [580, 150]}
moves:
  - {act: trapper}
  - {flick: net, from: [230, 150], angle: 0, speed: 1050}
  - {flick: net, from: [200, 180], angle: 90, speed: 1050}
  - {act: lookout}
  - {flick: melee, angle: 180, speed: 1000}
expect:
  chief: {status: [], damage: 0}
  straggler: {status: [captured], damage: 0}
