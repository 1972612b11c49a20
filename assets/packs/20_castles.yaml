format: 2
title: Catacombs & Castles
rules: castles
# The printed cards were not available: every value here is our own.
# A hero's or Lord's `health` counts only under Catacombs rules. `starter` marks the default picks.
cards:
  # Castle heroes
  huntress:
    kind: hero
    faction: heroic
    source: house
    text: Her arrow gets a second flick, so she seldom misses, even round a corner.
    health: 8
    sequences: [longbow > rush]
    ability: twin_arrows
    traits: {starter: true}
  watch_commander:
    kind: hero
    faction: heroic
    source: house
    text: Clears the way with a shield and ends up behind it, or orders a teammate to act again.
    health: 10
    sequences: [shield > melee, repeat]
    ability: blade_dance
  ranger:
    kind: hero
    faction: heroic
    source: house
    text: Shoots a foe, or nets it so that it loses a turn, and moves on.
    health: 9
    sequences: [missile / net > rush]
    ability: silver_stars
  mage_princess:
    kind: hero
    faction: heroic
    source: house
    text: Her fireball can unseat a rider, and what it wins can charge a teammate's Ability.
    health: 8
    sequences: [fireball +assist > rush]
    ability: sunburst
    traits: {starter: true}
  warrior_maiden:
    kind: hero
    faction: heroic
    source: house
    text: Rides the Rockvern into the thick of it. On foot she finds her angle and charges.
    health: 10
    sequences: [melee ~ rush]
    wyvern: rockvern
    ability: blade_dance
    traits: {starter: true}
  blind_guardian:
    kind: hero
    faction: heroic
    source: house
    text: Rides the healing Faevern. On foot he sweeps everything within reach of his staff.
    health: 9
    sequences: [rush > ring]
    wyvern: faevern
    ability: silver_stars

  # Catacomb heroes
  assassin:
    kind: hero
    faction: catacomb
    source: house
    text: Throws a blade that drains its victim's charge, and is gone.
    health: 8
    sequences: [missile +void > rush]
    ability: bone_volley
    traits: {starter: true}
  marauder:
    kind: hero
    faction: catacomb
    source: house
    text: Hooks a foe out of cover, drags it to his feet and hits it.
    health: 10
    sequences: [grapple > melee]
    ability: bloodrush
  vampire_princess:
    kind: hero
    faction: catacomb
    source: house
    text: Drinks the health of anyone whom she catches, or who ends a move too close to her.
    health: 9
    sequences: [melee +health, short +health > rush]
    ability: leech_blades
  queen_of_storms:
    kind: hero
    faction: catacomb
    source: house
    text: Throws a thunderbolt, or calls down lightning from afar, over any obstacle.
    health: 8
    sequences: [fireball / long > rush]
    ability: hellfire
    traits: {starter: true}
  harbinger:
    kind: hero
    faction: catacomb
    source: house
    text: Rides the Wrystal. On foot his touch drains charge, and his wail hurts all before him.
    health: 9
    sequences: [melee +void, spread]
    wyvern: wrystal
    ability: bloodrush
    traits: {starter: true}
  goblin_captain:
    kind: hero
    name: Grak, Goblin Captain
    faction: catacomb
    source: house
    text: Rides the Owlvern. On foot he is tiny. He stabs or throws, and runs.
    size: extra_small
    may_ride: true
    health: 7
    sequences: [melee / missile > rush]
    wyvern: owlvern
    ability: leech_blades

  # Heroes' Abilities
  blade_dance:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [rush > melee > melee],
     text: "A quick step, and two blows in a row. Best in a crowd."}
  twin_arrows:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [longbow > longbow],
     text: "Two arrows at named foes, each with a second chance."}
  sunburst:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [critical fireball],
     text: "One fireball for double damage."}
  silver_stars:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [shuriken +health],
     text: "A star that flies twice and heals your team."}
  bloodrush:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [critical melee],
     text: "One headlong charge for double damage."}
  bone_volley:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [missile > missile],
     text: "Two bone darts, at one foe or two."}
  hellfire:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [fireball > spread +capture],
     text: "A fireball, and then a fan of flames that traps a foe."}
  leech_blades:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [missile +health > melee],
     text: "A thrown blade that feeds your team, and then a stab."}

  # Lords
  castellan:
    kind: lord
    faction: heroic
    source: house
    text: Strikes and bombards, or calls out the guard.
    health: 10
    sequences: [melee > fireball, summon]
    ability: rally
  wylissa:
    kind: lord
    name: Wylissa, Cursed Druid
    faction: heroic
    source: house
    text: Rides the Monarch. She must dismount to summon, or to lash out with her thorns.
    may_ride: true
    health: 10
    sequences: [rush > spread, summon]
    wyvern: monarch
    ability: wild_growth
    traits: {starter: true}
  crypt_tyrant:
    kind: lord
    faction: catacomb
    source: house
    text: Crushes whoever it reaches, or raises the fallen.
    health: 10
    sequences: [critical melee, summon]
    ability: raise_the_dead
  kraesus:
    kind: lord
    name: Kraesus the Wylock
    faction: catacomb
    source: house
    text: Rides the Royal Frostvern. He must dismount to summon, or to curse those before him.
    may_ride: true
    health: 10
    sequences: [short +void, summon]
    wyvern: royal_frostvern
    ability: dark_pact
    traits: {starter: true}
  royal_frostvern:
    kind: wyvern
    source: house
    text: A Frostvern fit for a Lord. It freezes the far and the near alike.
    sequences: [strike / long > rush, rush > spread, critical long +capture ~ rush]

  # Lords' Abilities
  rally:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [critical melee > summon],
     text: "A mighty blow, and a fresh warrior behind it."}
  raise_the_dead:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [rush > ring +health > summon],
     text: "It drains the life from all round it, and a warrior claws its way back."}
  wild_growth:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [rush > ring +capture > summon],
     text: Roots snare a foe while a warrior steps from the wood.}
  dark_pact:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [fireball +void > summon],
     text: "Drain charge with a black fireball, and call a warrior."}

  # Warriors
  pikeman:
    {kind: warrior, faction: heroic, source: house, count: 4, health: 3, sequences: [melee],
     text: Marches straight at the foe and is slow to fall., traits: {starter: true}}
  crossbowman:
    {kind: warrior, faction: heroic, source: house, count: 4, health: 2, sequences: [missile, rush],
     text: "Shoots without leaving cover.", traits: {starter: true}}
  bone_guard:
    {kind: warrior, faction: catacomb, source: house, count: 4, health: 3, sequences: [melee],
     text: Rattles straight at the foe and is slow to fall., traits: {starter: true}}
  grave_archer:
    {kind: warrior, faction: catacomb, source: house, count: 4, health: 2, sequences: [missile, rush],
     text: "Shoots from behind the tombs.", traits: {starter: true}}
  succubus:
    {kind: warrior, source: house, count: 4, health: 2, sequences: [grapple > short, rush],
     text: "Lures a hero to her side, and then lashes out.", traits: {starter: true}}
  goblin_fighter:
    {kind: warrior, source: house, count: 2, size: extra_small, sequences: [melee > melee],
     text: "Too small to ride, and hard to hit. Stabs twice."}
