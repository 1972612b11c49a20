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
    text: Finds a clear line and shoots from safety.
    health: 8
    sequences: [rush > missile, melee]
    ability: twin_arrows
    traits: {starter: true}
  watch_commander:
    kind: hero
    faction: heroic
    source: house
    text: Hits and takes cover behind a shield, or orders a teammate to act again.
    health: 10
    sequences: [melee > shield, repeat]
    ability: blade_dance
  ranger:
    kind: hero
    faction: heroic
    source: house
    text: Drags a foe into reach, or nets it so that it loses a turn.
    health: 9
    sequences: [grapple > melee, net > rush]
    ability: silver_stars
  mage_princess:
    kind: hero
    faction: heroic
    source: house
    text: Her fireball is heavy enough to unseat a rider, and she can fall back after it.
    health: 8
    sequences: [fireball ~ rush]
    ability: sunburst
    traits: {starter: true}
  warrior_maiden:
    kind: hero
    faction: heroic
    source: house
    text: Rides the Rockvern into the thick of it, and fights as hard on foot.
    health: 10
    sequences: [melee > melee]
    wyvern: rockvern
    ability: blade_dance
    traits: {starter: true}
  blind_guardian:
    kind: hero
    faction: heroic
    source: house
    text: Rides the healing Faevern. On foot he sweeps everything within reach of his staff.
    health: 9
    sequences: [rush > ring, melee > shield]
    wyvern: faevern
    ability: silver_stars

  # Catacomb heroes
  assassin:
    kind: hero
    faction: catacomb
    source: house
    text: Slips to a good angle and throws a blade.
    health: 8
    sequences: [rush > missile, melee]
    ability: bone_volley
    traits: {starter: true}
  marauder:
    kind: hero
    faction: catacomb
    source: house
    text: Smashes in behind a shield, or bullies a teammate into acting again.
    health: 10
    sequences: [melee > shield, repeat]
    ability: bloodrush
  vampire_princess:
    kind: hero
    faction: catacomb
    source: house
    text: Pulls her prey close, or leaves it hanging in a web.
    health: 9
    sequences: [grapple > melee, net > rush]
    ability: leech_blades
  queen_of_storms:
    kind: hero
    faction: catacomb
    source: house
    text: Hurls a thunderbolt that can unseat a rider, and drifts away.
    health: 8
    sequences: [fireball ~ rush]
    ability: hellfire
    traits: {starter: true}
  harbinger:
    kind: hero
    faction: catacomb
    source: house
    text: Rides the Wrystal. On foot his touch drains a victim's charge.
    health: 9
    sequences: [melee +void > short]
    wyvern: wrystal
    ability: bloodrush
    traits: {starter: true}
  goblin_captain:
    kind: hero
    name: Grak, Goblin Captain
    faction: catacomb
    source: house
    text: Rides the Owlvern. On foot he is tiny, quick and hard to hit.
    size: extra_small
    may_ride: true
    health: 7
    sequences: [melee > missile]
    wyvern: owlvern
    ability: leech_blades

  # Heroes' Abilities
  blade_dance:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [melee > melee > melee],
     text: Three blows in a row. Best in a crowd.}
  twin_arrows:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [longbow > longbow],
     text: "Two arrows at named foes, each with a second chance."}
  sunburst:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [rush > critical fireball],
     text: "Line up, then throw a fireball for double damage."}
  silver_stars:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [shuriken +health],
     text: A star that flies twice and heals your team.}
  bloodrush:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [melee > melee > melee],
     text: A frenzy of three charges.}
  bone_volley:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [longbow > longbow],
     text: Two bone darts that seek out named foes.}
  hellfire:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [rush > critical fireball],
     text: "Stalk closer, then burn one foe for double damage."}
  leech_blades:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [shuriken +health],
     text: A blade that flies twice and feeds your team.}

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
    text: Rides the Monarch. She must dismount to summon, or to drain life with her thorns.
    may_ride: true
    health: 10
    sequences: [rush > spread +health, summon]
    wyvern: monarch
    ability: wild_growth
    traits: {starter: true}
  crypt_tyrant:
    kind: lord
    faction: catacomb
    source: house
    text: Crushes and burns, or raises the fallen.
    health: 10
    sequences: [melee > fireball, summon]
    ability: raise_the_dead
  kraesus:
    kind: lord
    name: Kraesus the Wylock
    faction: catacomb
    source: house
    text: Rides the Royal Frostvern. He must dismount to summon, or to cast from afar.
    may_ride: true
    health: 10
    sequences: [fireball +void ~ long, summon]
    wyvern: royal_frostvern
    ability: dark_pact
    traits: {starter: true}
  royal_frostvern:
    kind: wyvern
    source: house
    text: A Frostvern fit for a Lord. It freezes the far and the near alike.
    sequences: [strike > long, spread ~ rush ~ long, rush > critical long +capture ~ ring]

  # Lords' Abilities
  rally:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [critical melee > summon],
     text: "A mighty blow, and a fresh warrior behind it."}
  raise_the_dead:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [critical melee > summon],
     text: "A crushing blow, and a warrior claws its way back."}
  wild_growth:
    {kind: ability, faction: heroic, source: house, cost: 2, sequences: [rush > ring +capture > summon],
     text: Roots snare a foe while a warrior steps from the wood.}
  dark_pact:
    {kind: ability, faction: catacomb, source: house, cost: 2, sequences: [giant fireball +health > summon],
     text: "Steal life with a vast fireball, and call a warrior."}

  # Warriors
  pikeman:
    {kind: warrior, faction: heroic, source: house, count: 4, health: 3, sequences: [melee],
     text: Marches straight at the foe and is slow to fall., traits: {starter: true}}
  crossbowman:
    {kind: warrior, faction: heroic, source: house, count: 4, health: 2,
     sequences: [missile > missile, rush > missile],
     text: Shoots twice without leaving cover., traits: {starter: true}}
  bone_guard:
    {kind: warrior, faction: catacomb, source: house, count: 4, health: 3, sequences: [melee],
     text: Rattles straight at the foe and is slow to fall., traits: {starter: true}}
  grave_archer:
    {kind: warrior, faction: catacomb, source: house, count: 4, health: 2,
     sequences: [missile > missile, rush > missile],
     text: Shoots twice from behind the tombs., traits: {starter: true}}
  succubus:
    {kind: warrior, source: house, count: 4, health: 2, sequences: [melee > short, net],
     text: "Strikes and lashes out, or charms a hero out of a turn.", traits: {starter: true}}
  goblin_fighter:
    {kind: warrior, source: house, count: 2, size: extra_small, sequences: [melee > melee],
     text: "Too small to ride, and hard to hit. Stabs twice."}
