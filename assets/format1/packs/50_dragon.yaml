format: 1
title: Siege and Raid
rules: castles
# A card's `role` gives it its part in the variant. The values are ours, but for Raid's strength.
cards:
  volfyirion:
    kind: token
    source: house
    text: Flick your own disc into it to try for a shard. Nothing moves or hurts it.
    size: extra_large
    fixed: true
    traits: {role: siege dragon, shards: [1, 2, 2, 3, 3], dragon_cards: [1, 2, 3]}
  siege_troop:
    kind: monster
    faction: besiegers
    name: Troop
    source: house
    text: Advances on the City by night. Defeated, it leaves a crystal and rejoins the reserve.
    may_ride: false
    traits: {role: siege troop}
  siege_golem:
    kind: monster
    faction: besiegers
    name: Golem
    source: house
    text: Advances before any troop, and takes two blows.
    size: large
    health: 2
    traits: {role: siege golem}
  siege_monster:
    kind: monster
    faction: besiegers
    name: Storm Beast
    source: house
    text: Never advances, but adds 3 to every dragon card while it lives.
    size: large
    health: 3
    traits: {role: siege monster, strength: 3}
  raid_dragon:
    kind: antient
    name: Volfyirion
    emblem: volfyirion
    source: house
    text: Can be hurt only while it attacks. Nobody mounts a wyvern while it is in the middle.
    fixed: true
    traits: {role: raid dragon, strength: 30, blow: 30, shards: [1, 2, 2, 3, 3], tiers: [5, 3, 2]}
