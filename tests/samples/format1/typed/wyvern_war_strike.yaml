title: A Strike on a loyal rider
mode: wyvern_war
pieces:
  - {id: rock, card: rockvern, at: [300, 225]}
  - {id: maiden, card: warrior_maiden, team: heroic, rides: rock, loyal: true}
  - {id: wry, card: wrystal, at: [400, 225]}
  - {id: harb, card: harbinger, team: catacomb, rides: wry, loyal: true}
moves:
  - {act: maiden}
  - {flick: strike, angle: 0, speed: 700}
