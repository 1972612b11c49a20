format: 2
title: Wyverns
# Only the Sylvern's third sequence is the printed one (W45). The rest are ours (W47).
# The three sequences cost 0, 1 and 2 claws, and are worth about 1, 2 and 3 damage.
# The free one offers a Strike or (`/`) a shot that can hurt a loyal rider, never both.
# Wyvern War deals its default wyverns in this order, which keeps the two sides even.
cards:
  sylvern:
    kind: wyvern
    source: house
    text: The dancer. Hits and slips away, then bursts out of the middle of a crowd.
    sequences: [strike / melee / ring > rush, rush > ring > rush, rush ~ rush ~ critical ring]
    traits: {starter: true}
  faevern:
    kind: wyvern
    source: house
    text: The healer. Turns the harm that it does into health for its own side.
    sequences: [strike / target, rush > short +health, rush > long +health > missile]
  wylamander:
    kind: wyvern
    source: house
    text: The fire breather. Spits fire, and then scorches all that stands before it.
    sequences: [strike / fireball, critical short +void > rush, rush > critical spread +void]
    traits: {starter: true}
  frostvern:
    kind: wyvern
    source: house
    text: The sniper. Its icy breath skips what is near and bites from afar.
    sequences: [rush > strike / long, rush > long +capture, rush > critical long]
  monarch:
    kind: wyvern
    source: house
    text: The leader. Charges its teammates' Abilities and spurs them to act again.
    sequences: [strike / melee +assist > rush, melee +assist > repeat, critical melee +assist > repeat]
  wrystal:
    kind: wyvern
    source: house
    text: The shard thrower. It stays put, and its shards fly twice.
    sequences: [strike / missile, shuriken, critical shuriken]
  rockvern:
    kind: wyvern
    source: house
    text: The battering ram. It hits hard, and shelters behind a slab of rock.
    sequences: [strike / melee > shield, critical melee, critical melee > melee > melee]
  owlvern:
    kind: wyvern
    source: house
    text: The hunter. Picks one prey, pins it and does not let go.
    sequences: [strike / target > rush, target +capture > melee, grapple > critical melee +capture]
