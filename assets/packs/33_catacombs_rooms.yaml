format: 2
title: Catacombs rooms
rules: catacombs
# The printed rooms were not available: the battle rooms are our own. `level` is the difficulty.
# Their sizes are as reported: five monsters of level 1, then six or seven, then seven or eight.
cards:
  guard_post:
    {kind: room, source: house, level: 0, text: The watch is awake after all.,
     traits: {mats: [stone_hall, crypt],
              monsters: {orc: 3, mercenary: 2}}}
  sewers:
    {kind: room, source: house, level: 0, text: Small things with sharp teeth.,
     traits: {mats: [crypt, cavern],
              monsters: {sewer_rat: 3, zombie: 2}}}
  ossuary:
    {kind: room, source: house, level: 0, text: Arrows are no use against bare bones.,
     traits: {mats: [crypt, stone_hall],
              monsters: {skeleton_warrior: 3, zombie: 2}}}
  forge:
    {kind: room, source: house, level: 1, text: Ice melts before it lands.,
     traits: {mats: [furnace, cavern],
              monsters: {fire_demon: 1, flame_wraith: 2, troll: 1, fire_spirit: 3}, suppresses: [ice]}}
  labyrinth:
    {kind: room, source: house, level: 1, text: Horns and hooves round every corner.,
     traits: {mats: [stone_hall, crypt],
              monsters: {cerberus: 1, minotaur: 2, centaur: 2, mercenary: 2}}}
  haunted_chapel:
    {kind: room, source: house, level: 1, text: Only the edge of the mat can end the Phantom.,
     traits: {mats: [crypt, stone_hall],
              monsters: {ghoul: 1, phantom: 1, skeleton_archer: 2, skeleton_warrior: 3}}}
  slime_pit:
    {kind: room, source: house, level: 2, text: Something square is digesting the last party.,
     traits: {mats: [cavern, crypt],
              monsters: {gelatinous_cube: 1, giant_scorpion: 2, troll: 2, mercenary: 3}}}
  barracks:
    {kind: room, source: house, level: 2, text: The whole garrison is at home.,
     traits: {mats: [stone_hall, furnace],
              monsters: {swordmaster_ghoul: 1, roal: 1, troll: 2, orc: 4}}}
  silent_vault:
    {kind: room, source: house, level: 2, text: No fire burns here and no blow strikes true.,
     traits: {mats: [crypt, stone_hall],
              monsters: {crypt_spider: 1, vampire_bat: 1, blood_skull: 1, troll: 2, zombie: 3},
              suppresses: [fireball, giant fireball, critical]}}

  # The expansion's eleven: nine battles, the Spring and the Nest
  goblin_camp:
    {kind: room, source: house, level: 0, text: Supper is interrupted.,
     traits: {mats: [highlands, lake_bed],
              monsters: {goblin_fighter: 2, orc: 1, mercenary: 2}}}
  wyvern_roost:
    {kind: room, source: house, level: 0, wyvern: sylvern, text: Get to the wyvern before they do.,
     traits: {mats: [highlands, lake_bed],
              monsters: {centaur: 3, goblin_fighter: 2}}}
  beetle_burrow:
    {kind: room, source: house, level: 0, text: The walls are moving.,
     traits: {mats: [cavern, crypt],
              monsters: {armoured_beetle: 4, sewer_rat: 1}}}
  sunken_bog:
    {kind: room, source: house, level: 1, wyvern: faevern,
     text: The Mounds will not stay down. Kill the rest.,
     traits: {mats: [lake_bed, highlands],
              monsters: {fenris: 1, shambling_mound: 2, troll: 2, zombie: 2}}}
  velvet_parlour:
    {kind: room, source: house, level: 1, text: Stay close enough to wake one another.,
     traits: {mats: [stone_hall, crypt],
              monsters: {rakshasa: 1, succubus: 2, mercenary: 4}}}
  windy_crag:
    {kind: room, source: house, level: 1, wyvern: wylamander, text: The gale takes every missile.,
     traits: {mats: [highlands, lake_bed],
              monsters: {ettin: 2, minotaur: 1, orc: 2, goblin_fighter: 2}, suppresses: [missile]}}
  poisonwood_grove:
    {kind: room, source: house, level: 2, text: "Spread out, or be poisoned together.",
     traits: {mats: [highlands, lake_bed],
              monsters: {owl_bear: 1, poisonwood_golem: 1, shambling_mound: 2, pit_viper: 1,
                         troll: 2}}}
  ettins_den:
    {kind: room, name: Ettins' Den, source: house, level: 2, text: "Four heads, all of them hungry.",
     traits: {mats: [cavern, furnace],
              monsters: {ettin: 2, cerberus: 1, troll: 1, goblin_fighter: 2, mercenary: 2}}}
  moonlit_ruin:
    {kind: room, source: house, level: 2, wyvern: wrystal, text: They sing to draw the wyvern down.,
     traits: {mats: [crypt, stone_hall],
              monsters: {succubus: 2, vampire_bat: 2, minotaur: 2, mercenary: 2}}}
  secret_spring:
    {kind: room, source: printed, text: "Each hero draws a Spring Token, to drink now or to carry.",
     traits: {type: spring, gifts: [spring_token_2, spring_token_3, spring_token_4, spring_token_5]}}
  wyvern_nest:
    {kind: room, source: printed, text: "Three eggs and a hatchling: one for each hero.",
     traits: {type: nest, gifts: [wyvern_egg, wyvern_egg, wyvern_egg, wyvern_familiar]}}

  merchant:
    {kind: room, source: printed, text: "Items for gold, and news of the rooms ahead.",
     traits: {type: merchant}}
  healer:
    {kind: room, source: printed, text: "Health, cures and even life, at a price.",
     traits: {type: healer}}
  lair:
    {kind: room, source: printed, text: Destroy the Lord to win. Its minions do not matter.,
     traits: {type: lair}}
