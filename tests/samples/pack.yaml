# Frozen: every later release must read this file as it stands.
format: 1
title: Our copy, measured
physics: {medium: 24.5, mat_friction: 0.35}
templates:
  short: {inner: 0, outer: 120, opening: 40}
mats:
  kitchen_table:
    width: 800
    height: 500
    edge: walls
    obstacles:
      - {at: [400, 100], diameter: 40}
      - {at: [400, 400], size: [60, 25], angle: 30}
cards:
  sylvern:
    sequences: [strike > melee, rush > long, rush ~ rush ~ critical ring]
  tin_knight:
    kind: hero
    name: Sir Zoë
    text: Small and hard to hit.
    size: small
    health: 9
    faction: heroic
    wyvern: sylvern
    sequences: [melee > rush, critical missile]
    traits: {rank: 2, motto: "2", sworn: true, foes: [orc, ettin]}
