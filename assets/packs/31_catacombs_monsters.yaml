format: 2
title: Catacombs monsters and Lords
rules: catacombs
# Few printed values are known (C96 to C107, W47): most of these are our own.
# A monster has 1 health and is worth 1 gold unless it says otherwise.
cards:
  orc:
    {kind: monster, source: house, count: 6, sequences: [melee, missile],
     text: "Charges, or shoots from where it stands."}
  skeleton_warrior:
    {kind: monster, source: house, count: 6, sequences: [melee], nullifies: [missile],
     text: Missiles go straight between its ribs.}
  fire_spirit:
    {kind: monster, source: house, count: 4, sequences: [transform],
     text: After hitting a hero it may become a wall of fire.}
  zombie:
    {kind: monster, source: house, count: 8, sequences: [melee],
     text: "Not clever, but there are always more."}
  centaur:
    {kind: monster, source: house, count: 6, sequences: [melee],
     text: Gallops straight at you.}
  sewer_rat:
    {kind: monster, source: house, count: 6, size: extra_small, sequences: [rush > melee],
     text: "Scurries close, then bites. Hard to hit."}
  armoured_beetle:
    {kind: monster, source: house, count: 6, size: extra_small, sequences: [rush > melee],
     text: "A small target that creeps round your cover."}
  minotaur:
    {kind: monster, source: house, count: 2, level: 2, size: large, health: 2, gold: 2,
     sequences: [melee], reflects: [missile], text: Shoot a missile at it and you get hurt.}
  phantom:
    {kind: monster, source: house, count: 2, level: 3, gold: 3, may_ride: false,
     sequences: [fear melee], traits: {shadow: true},
     text: A shadow. It dies only when a hero knocks it right off the mat.}
  gelatinous_cube:
    kind: monster
    source: house
    text: "Its second blow changes each round: corrosion, fear, devour, critical."
    count: 1
    level: 4
    square: true
    health: 4
    gold: 4
    sequences:
      [melee > corrosion melee, melee > fear melee, melee > devour, melee > critical melee]
    traits: {by_round: true}

  # Four of our own, to stand in for the printed monsters of higher levels
  ghoul:
    {kind: monster, source: house, count: 4, level: 2, health: 2, gold: 2, sequences: [bite],
     text: Its bite does 2 damage.}
  crypt_spider:
    {kind: monster, source: house, count: 3, level: 2, size: small, health: 2, gold: 2,
     sequences: [rush > poison missile], text: Finds a clear line and spits poison.}
  troll:
    {kind: monster, source: house, count: 3, level: 3, size: large, health: 3, gold: 2,
     sequences: [melee > regeneration melee], text: "Hits twice, and mends itself as it does."}
  cerberus:
    {kind: monster, source: house, count: 1, level: 4, size: large, health: 4, gold: 4,
     sequences: [chain melee > chain melee > chain melee], text: "Three heads, three lunges."}

  # The expansion's five
  succubus:
    {kind: monster, source: house, count: 4, level: 2, health: 2, gold: 2,
     sequences: [temporal shift melee, rush > stun short],
     text: "Her kiss stuns a hero, or she trades places with one."}
  goblin_fighter:
    {kind: monster, source: house, count: 2, size: extra_small, sequences: [melee > rush],
     text: "Stabs and runs. Too small to ride, and hard to hit."}
  shambling_mound:
    {kind: monster, source: house, count: 2, level: 2, gold: 0, sequences: [melee],
     traits: {returns: true}, text: It grows back at once. You need not kill it to clear the room.}
  ettin:
    {kind: monster, source: house, count: 2, level: 3, health: 3, gold: 3,
     sequences: [melee > spread], text: "One head charges, and the other swings a club."}
  poisonwood_golem:
    {kind: monster, source: house, count: 1, level: 3, size: small, health: 3, gold: 3,
     sequences: [rush > poison ring], text: Walks up and poisons every hero near it.}

  # Lords, from the weakest. A Lord's `monsters` guard its Lair, and on a route of more than eight
  # rooms so do its `reinforcements`.
  vasesak:
    kind: lord
    source: house
    text: The Sorcerer. Throws a fireball, then hides behind his shield.
    level: 1
    health: 8
    sequences: [fireball > shield, rush > melee]
    traits:
      mat: stone_hall
      mercenary: orc
      monsters: {mercenary: 4, troll: 3, ghoul: 1}
      reinforcements: {ghoul: 2}
  shargila:
    kind: lord
    source: house
    text: The Gorgon. One hit from her missile turns a hero to stone, so keep behind cover.
    level: 2
    health: 8
    sequences: [petrify missile, rush > melee]
    traits:
      mat: lake_bed
      mercenary: centaur
      monsters: {mercenary: 4, troll: 2, minotaur: 2}
      reinforcements: {ghoul: 1}
  hmotha:
    kind: lord
    source: house
    text: The Lich Lord. Raises a Zombie every round, and it attacks at once.
    level: 3
    health: 10
    sequences: [summon zombie, rush > melee]
    traits:
      mat: crypt
      mercenary: zombie
      monsters: {mercenary: 4, ghoul: 3, troll: 1, phantom: 1}
      reinforcements: {troll: 1}
  wylissa:
    kind: lord
    source: house
    text: The Cursed Druid rides the Monarch. On foot she spreads poison.
    level: 4
    may_ride: true
    health: 10
    sequences: [rush > poison spread, rush > melee]
    wyvern: monarch
    traits:
      mat: highlands
      mercenary: armoured_beetle
      monsters: {mercenary: 4, troll: 2, crypt_spider: 2, shambling_mound: 2}
      reinforcements: {ettin: 1}
  kraesus:
    kind: lord
    source: house
    text: The Wylock rides the Frostvern. On foot his curses rot your Items.
    level: 5
    may_ride: true
    health: 12
    sequences: [fireball ~ corrosion long, rush > melee]
    wyvern: frostvern
    traits:
      mat: cavern
      mercenary: skeleton_warrior
      monsters: {mercenary: 4, troll: 2, ettin: 1, succubus: 1}
      reinforcements: {ghoul: 2}
  phoshar:
    kind: lord
    source: house
    text: The Dragon. Three fireballs in every round, though never two running at one hero.
    level: 6
    health: 12
    sequences: [chain fireball > chain fireball > chain fireball, rush > melee]
    traits:
      mat: furnace
      mercenary: fire_spirit
      monsters: {mercenary: 4, cerberus: 1, troll: 2}
      reinforcements: {ghoul: 2}
