# K34: the grapple does no damage, but lets the Trapper set her victim down beside her, where the
# melee cannot miss.
format: 2
title: Hook him, then hit him
rules: castles
cards:
  trapper: {kind: hero, emblem: ranger, sequences: [grapple > melee]}
  bandit: {kind: hero, emblem: marauder, sequences: [melee]}
pieces:
  - {id: trapper, card: trapper, team: heroic, at: [150, 300]}
  - {id: bandit, card: bandit, team: catacomb, at: [480, 300]}
moves:
  - {act: trapper}
  - {flick: grapple, from: [180, 300], angle: 0, speed: 1500}
  - {place: bandit, at: [150, 265]}
  - {flick: melee, angle: 270, speed: 800}
expect:
  bandit: {damage: 1}
  trapper: {charge: 1}
