title: Friday night
mode: team
seed: 5
mat: highlands
pieces:
  - {id: huntress, card: huntress, team: heroic}
  - {id: ranger, card: ranger, team: heroic}
  - {id: mage, card: mage_princess, team: heroic}
  - {id: assassin, card: assassin, team: catacomb}
  - {id: marauder, card: marauder, team: catacomb}
  - {id: queen, card: queen_of_storms, team: catacomb}
  - {id: sylvern, card: sylvern}
  - {id: monarch, card: monarch}
moves:
  - {choose: arrange}
  - {choose: arrange}
  - {choose: arrange}
  - {choose: arrange}
  - {act: ranger, use: 1}
  - {flick: grapple, angle: 351.1, speed: 2156, from: [74.71, 192.2]}
  - {skip: action}
  - {flick: melee, angle: 349.1, speed: 988}
  - {act: queen, use: 1}
  - {flick: fireball, angle: 138.8, speed: 1331, from: [176.898, 214.481]}
  - {flick: rush, angle: 302.5, speed: 855}
  - {act: huntress, use: 1}
  - {flick: rush, angle: 315.6, speed: 1431}
  - {flick: missile, angle: 281.9, speed: 952, from: [267.677, 104.868]}
  - {act: marauder, use: 1}
  - {flick: melee, angle: 222.7, speed: 2063}
  - {flick: shield, angle: 164.1, speed: 1335, from: [294.941, 169.138]}
  - {place: marauder_shield, at: [310.763, 118.837], angle: 3.8573886453161}
  - {act: mage, use: 1}
  - {flick: fireball, angle: 353.2, speed: 1343, from: [48.72, 80.04]}
  - {flick: rush, angle: 27.8, speed: 924}
  - {act: assassin, use: 1}
  - {flick: rush, angle: 201.7, speed: 1676}
  - {flick: missile, angle: 97.7, speed: 1026, from: [255.657, 39.437]}
  - {act: huntress, use: 2}
  - {flick: melee, angle: 343.3, speed: 584}
  - {act: marauder, use: 1}
  - {flick: melee, angle: 133.7, speed: 470}
  - {flick: shield, angle: 344.3, speed: 1345}
  - {place: marauder_shield, at: [273.364, 178.437], angle: 319.206474144722}
