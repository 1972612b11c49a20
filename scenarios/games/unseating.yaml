format: 2
title: An unseating
description: The Warrior Maiden knocks the Marauder flat, takes his wyvern and turns its fire on his friends.
rules: castles
mat: {width: 480, height: 270, face: highlands}
physics: {mat_friction: 0.3, stack_friction: 0.3, restitution: 0.75, rim_friction: 0.2}
templates:
  spread: {inner: 0, outer: 90, opening: 100}
obstacles:
  - {at: [176, 62], diameter: 40}
  - {at: [262, 228], size: [60, 25], angle: -15}
cards:
  warrior_maiden: {sequences: [rush > melee]}
  wylamander: {sequences: [strike > spread, rush > critical short, rush > critical spread]}
pieces:
  - {id: warrior_maiden, card: warrior_maiden, team: heroic, at: [84, 196]}
  - {id: mage_princess, card: mage_princess, team: heroic, at: [128, 232]}
  - {id: owlvern, card: owlvern, at: [62, 92]}
  - {id: huntress, card: huntress, team: heroic, rides: owlvern, loyal: true}
  - {id: wylamander, card: wylamander, at: [216, 152]}
  - {id: marauder, card: marauder, team: catacomb, rides: wylamander}
  - {id: frostvern, card: frostvern, at: [404, 218]}
  - {id: vampire_princess, card: vampire_princess, team: catacomb, at: [404, 60]}
  - {id: goblin_captain, card: goblin_captain, team: catacomb, at: [420, 128]}
moves:
  - {act: warrior_maiden}
  - {flick: rush, angle: -18.4, speed: 1750}
  - {flick: strike, angle: -17, speed: 470}
  - {template: spread, angle: -10}
expect:
  warrior_maiden: {rides: wylamander}
  marauder: {rides: null}
  vampire_princess: {damage: 1}
  goblin_captain: {damage: 1}
