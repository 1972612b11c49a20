format: 2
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
  # The monster deck. Each comes once, at the edge of its `region`.
  siege_monster:
    kind: monster
    faction: besiegers
    name: Storm Beast
    source: house
    text: Rises in Sapphire and never advances. Adds 3 to every dragon card while it lives.
    size: large
    health: 3
    traits: {role: siege monster, region: sapphire, strength: 3}
  siege_cinder_fiend:
    kind: monster
    faction: besiegers
    name: Cinder Fiend
    emblem: fire_spirit
    source: house
    text: Rises in Ruby and never advances. Adds 5 to every dragon card while it lives.
    size: large
    health: 2
    traits: {role: siege monster, region: ruby, strength: 5}
  siege_mire_hulk:
    kind: monster
    faction: besiegers
    name: Mire Hulk
    emblem: shambling_mound
    source: house
    text: Rises in Emerald and never advances. Adds 2 to every dragon card while it lives.
    size: large
    health: 4
    traits: {role: siege monster, region: emerald, strength: 2}
  siege_amber_scarab:
    kind: monster
    faction: besiegers
    name: Amber Scarab
    emblem: armoured_beetle
    source: house
    text: Rises in Amber and never advances. Adds 4 to every dragon card while it lives.
    size: large
    health: 3
    traits: {role: siege monster, region: amber, strength: 4}
  siege_dusk_wraith:
    kind: monster
    faction: besiegers
    name: Dusk Wraith
    emblem: phantom
    source: house
    text: Rises in Amethyst and never advances. Adds 3 to every dragon card while it lives.
    size: large
    health: 2
    traits: {role: siege monster, region: amethyst, strength: 3}
  raid_dragon:
    kind: antient
    name: Volfyirion
    emblem: volfyirion
    source: house
    text: Can be hurt only while it attacks. Nobody mounts a wyvern while it is in the middle.
    fixed: true
    traits: {role: raid dragon, strength: 30, blow: 30, shards: [1, 2, 2, 3, 3], tiers: [5, 3, 2]}
