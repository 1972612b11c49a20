format: 1
title: Wyverns
# Only the Sylvern's third sequence is the printed one (W45). The rest are ours (W47).
# The three sequences cost 0, 1 and 2 claws.
# Wyvern War deals its default wyverns in this order, which keeps the two sides even.
cards:
  sylvern:
    kind: wyvern
    source: house
    text: The dancer. Slips into the middle of a crowd, then bursts outward.
    sequences: [strike ~ ring, melee ~ melee ~ spread, rush ~ rush ~ critical ring]
    traits: {starter: true}
  faevern:
    kind: wyvern
    source: house
    text: The healer. Turns the harm that it does into health for its own side.
    sequences: [strike > missile +health, rush > short +health ~ missile +health, rush > spread +health ~ long +health]
  wylamander:
    kind: wyvern
    source: house
    text: The fire breather. Closes in and scorches whatever stands in front of it.
    sequences: [strike > short, rush > critical short, fireball > rush > critical spread +void]
    traits: {starter: true}
  frostvern:
    kind: wyvern
    source: house
    text: The sniper. Its icy breath skips what is near and bites from afar.
    sequences: [long ~ strike, rush > critical long, long +capture ~ rush ~ critical long]
  monarch:
    kind: wyvern
    source: house
    text: The leader. Charges its teammates' Abilities and spurs them to act again.
    sequences: [strike > melee +assist, repeat > melee +assist, repeat > critical melee +assist > ring]
  wrystal:
    kind: wyvern
    source: house
    text: The shard thrower. Hits and then fires from wherever it ends up.
    sequences: [missile ~ strike, critical missile ~ missile, critical shuriken ~ rush ~ critical missile]
  rockvern:
    kind: wyvern
    source: house
    text: The battering ram. No tricks, only weight.
    sequences: [melee ~ strike, critical melee > ring, critical melee > critical melee +void > ring]
  owlvern:
    kind: wyvern
    source: house
    text: The hunter. Picks one prey, pins it and does not let go.
    sequences: [strike > target, critical melee +capture > target, grapple > critical melee +capture > critical target]
