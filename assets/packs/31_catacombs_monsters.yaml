format: 2
title: Catacombs monsters and Lords
rules: catacombs
# `reported` values are as one fan recorded them (github.com/Junni01/Catacomb-Keeper, 3ebffad), and
# were not checked against printed cards. The order of their shots is our reading, and their texts,
# their disc counts and the Lords' mats and extra guards are ours.
# A monster has 1 health and is worth 1 gold unless it says otherwise.
cards:
  orc:
    {kind: monster, source: reported, count: 6,
     sequences: [melee, missile],
     traits: {family: dungeon},
     text: "Charges, or shoots from where it stands."}
  centaur:
    {kind: monster, source: reported, count: 6,
     sequences: [rush > missile],
     traits: {family: mythological},
     text: "Gallops to a clear line, then shoots."}
  skeleton_warrior:
    {kind: monster, source: reported, count: 6,
     sequences: [melee],
     nullifies: [missile], traits: {family: undead},
     text: "Missiles go straight between its ribs."}
  armoured_beetle:
    {kind: monster, source: reported, count: 6, size: extra_small,
     sequences: [melee, poison rush],
     nullifies: [missile], traits: {family: vermin},
     text: "A small target in a hard shell."}
  fire_spirit:
    {kind: monster, source: reported, count: 6,
     sequences: [melee, transform],
     traits: {family: infernal},
     text: "After hitting a hero it may become a wall of fire."}
  sewer_rat:
    {kind: monster, source: reported, count: 6, size: extra_small,
     sequences: [poison melee],
     traits: {family: vermin},
     text: "Hard to hit, and its bite festers."}
  zombie:
    {kind: monster, source: reported, count: 8,
     sequences: [melee],
     traits: {family: undead},
     text: "Not clever, but there are always more."}
  flame_wraith:
    {kind: monster, source: reported, count: 4, level: 2, health: 2, gold: 2,
     sequences: [melee, rush > fireball],
     traits: {family: infernal},
     text: "Drifts round your cover and throws fire."}
  minotaur:
    {kind: monster, source: reported, count: 2, level: 2, health: 2, gold: 2,
     sequences: [rush > melee],
     reflects: [missile], traits: {family: mythological},
     text: "Shoot a missile at it and you get hurt."}
  troll:
    {kind: monster, source: reported, count: 4, level: 2, health: 2, gold: 2,
     sequences: [regeneration melee],
     traits: {family: dungeon},
     text: "Mends itself with every blow that lands."}
  phantom:
    {kind: monster, source: reported, count: 2, level: 2, gold: 2,
     sequences: [rush > fear missile],
     traits: {family: infernal, shadow: true},
     text: "Its wail sends heroes running."}
  skeleton_archer:
    {kind: monster, source: reported, count: 4, level: 2, health: 2, gold: 2,
     sequences: [melee, stun missile],
     traits: {family: undead},
     text: "One arrow pins a hero until a friend comes."}
  blood_skull:
    {kind: monster, source: reported, count: 2, level: 2, size: extra_small, gold: 2,
     sequences: [fear melee],
     traits: {family: vermin, shadow: true},
     text: "Small, light and horrible to meet."}
  pit_viper:
    {kind: monster, source: reported, count: 4, level: 2, size: extra_small, gold: 2,
     sequences: [poison missile, rush > poison melee],
     traits: {family: vermin},
     text: "Spits venom, or slides close and strikes."}
  ghoul:
    {kind: monster, source: reported, count: 4, level: 3, size: large, health: 2, gold: 3,
     sequences: [melee > stun melee],
     traits: {family: undead},
     text: "Its second blow leaves a hero helpless."}
  giant_scorpion:
    {kind: monster, source: reported, count: 2, level: 3, size: large, health: 2, gold: 3,
     sequences: [rush > critical melee],
     traits: {family: dungeon},
     text: "Scuttles into line, then stings for 2."}
  fire_demon:
    {kind: monster, source: reported, count: 2, level: 3, size: large, health: 2, gold: 3,
     sequences: [fear melee, chain fireball > chain fireball > chain fireball],
     nullifies: [missile, ice, fireball], traits: {family: infernal},
     text: "Three fireballs a round. Get close to hurt it."}
  cerberus:
    {kind: monster, source: reported, count: 2, level: 3, size: large, health: 2, gold: 3,
     sequences: [rush > melee > chain missile > chain missile],
     traits: {family: mythological},
     text: "Three heads, three attacks."}
  vampire_bat:
    {kind: monster, source: reported, count: 2, level: 3, size: extra_small, health: 2, gold: 3,
     sequences: [melee > poison melee],
     traits: {family: vermin},
     text: "Bites twice, and the second bite is poisoned."}
  owl_bear:
    {kind: monster, source: reported, count: 1, level: 4, size: large, health: 4, gold: 5,
     sequences: [regeneration melee > fear melee > target],
     traits: {family: mythological},
     text: "Mauls, terrifies, and picks off whoever runs."}
  swordmaster_ghoul:
    {kind: monster, source: reported, count: 1, level: 4, size: large, health: 4, gold: 5,
     sequences: [chain melee > chain melee > chain melee],
     nullifies: [missile], traits: {family: undead},
     text: "Cuts from one hero to the next."}
  fenris:
    {kind: monster, source: reported, count: 1, level: 4, size: large, health: 4, gold: 5,
     sequences: [poison melee, rush > bite > rush],
     nullifies: [ice], traits: {family: vermin},
     text: "Runs in, bites for 2, and is gone."}
  crypt_spider:
    {kind: monster, source: reported, count: 1, level: 4, size: large, health: 4, gold: 5,
     sequences: [regeneration melee, rush > stun missile > stun missile],
     traits: {family: undead},
     text: "Its webs can stun two heroes in a round."}
  rakshasa:
    {kind: monster, source: reported, count: 1, level: 4, size: large, health: 4, gold: 5,
     sequences: [critical melee, stun melee > teleport],
     traits: {family: infernal},
     text: "Strikes hard, or stuns and vanishes."}
  roal:
    {kind: monster, source: reported, count: 1, level: 4, size: large, health: 4, gold: 5,
     sequences: [critical roll, rush > roll, melee],
     nullifies: [ice], traits: {family: dungeon},
     text: "Rolls over one hero for up to 3 damage."}
  gelatinous_cube:
    kind: monster
    source: reported
    text: "Its second blow is in turn corrosion, fear, devour and critical."
    count: 1
    level: 4
    square: true
    health: 4
    gold: 5
    sequences:
      [melee > corrosion melee, melee > fear melee, melee > devour, melee > critical melee]
    nullifies: [missile, ice, fireball]
    traits: {family: dungeon, by_round: true}

  # The expansion's five, whose printed values are not known (W47)
  succubus:
    {kind: monster, source: house, count: 4, level: 2, health: 2, gold: 2,
     sequences: [temporal shift melee, rush > stun short], traits: {family: infernal},
     text: "Her kiss stuns a hero, or she trades places with one."}
  goblin_fighter:
    {kind: monster, source: house, count: 2, size: extra_small, sequences: [melee > rush],
     traits: {family: dungeon}, text: "Stabs and runs. Too small to ride, and hard to hit."}
  shambling_mound:
    {kind: monster, source: house, count: 2, level: 2, gold: 0, sequences: [melee],
     traits: {family: dungeon, returns: true}, text: A heap of weeds that will not stay down.}
  ettin:
    {kind: monster, source: house, count: 2, level: 3, health: 3, gold: 3,
     sequences: [melee > spread], traits: {family: mythological},
     text: "One head charges, and the other swings a club."}
  poisonwood_golem:
    {kind: monster, source: house, count: 1, level: 3, size: small, health: 3, gold: 3,
     sequences: [rush > poison ring], traits: {family: dungeon},
     text: Walks up and poisons every hero near it.}

  # Lords, from the weakest. A Lord's `monsters` guard its Lair. Its `reinforcements` join them on a
  # route of more than eight rooms, and its `rearguard` on one of two to four.
  vasesak:
    kind: lord
    source: reported
    text: The Sorcerer. Stuns a hero, strikes again, then hides behind his shield.
    level: 1
    health: 6
    sequences:
      - shield > stun melee > melee
    traits:
      mat: stone_hall
      mercenary: skeleton_warrior
      monsters: {zombie: 4, troll: 2, flame_wraith: 2}
      reinforcements: {giant_scorpion: 2, troll: 1}
      rearguard: {giant_scorpion: 2, troll: 1, zombie: 1}
  shargila:
    kind: lord
    source: reported
    text: The Gorgon. Her touch turns a hero to stone, so keep behind cover.
    level: 2
    health: 6
    sequences:
      - melee > stun missile
      - poison melee > poison melee
      - petrify melee
    traits:
      mat: lake_bed
      mercenary: centaur
      monsters: {centaur: 4, minotaur: 2, cerberus: 2}
      reinforcements: {fenris: 1, roal: 1, ettin: 1}
      rearguard: {fenris: 1, roal: 1, centaur: 2}
  wylissa:
    kind: lord
    source: house
    text: The Cursed Druid rides the Monarch. On foot she spreads poison.
    level: 3
    may_ride: true
    health: 10
    sequences:
      - rush > poison spread
      - rush > melee
    wyvern: monarch
    traits:
      mat: highlands
      mercenary: armoured_beetle
      monsters: {mercenary: 4, pit_viper: 2, shambling_mound: 2}
      reinforcements: {owl_bear: 1, ghoul: 1, armoured_beetle: 1}
      rearguard: {owl_bear: 1, ghoul: 1}
  hmotha:
    kind: lord
    source: reported
    text: The Lich Lord. Raises the dead every round, and they attack at once.
    level: 4
    health: 8
    sequences:
      - rush > summon skeleton warrior > melee
      - rush > summon zombie > melee
      - rush > summon ghoul
      - melee > missile
    traits:
      mat: crypt
      mercenary: zombie
      monsters: {skeleton_warrior: 4, skeleton_archer: 2, ghoul: 2}
  kraesus:
    kind: lord
    source: house
    text: The Wylock rides the Frostvern. On foot his curses rot your Items.
    level: 5
    may_ride: true
    health: 11
    sequences:
      - fireball ~ corrosion spread
      - rush > melee
    wyvern: frostvern
    traits:
      mat: cavern
      mercenary: orc
      monsters: {mercenary: 4, succubus: 2, ettin: 2}
      reinforcements: {minotaur: 1, orc: 2}
      rearguard: {minotaur: 1}
  phoshar:
    kind: lord
    source: reported
    text: The Dragon. Four attacks in a round, though never two running at one hero.
    level: 6
    health: 10
    sequences:
      - melee > fireball > rush
      - chain melee > chain melee > chain melee > chain melee
      - chain fireball > chain fireball > chain fireball > chain fireball
      - melee > summon fire spirit
    traits:
      mat: furnace
      mercenary: fire_spirit
      monsters: {fire_spirit: 4, flame_wraith: 2, giant_scorpion: 2}
      reinforcements: {fire_demon: 2, flame_wraith: 1}
      rearguard: {fire_demon: 2, flame_wraith: 1}
