format: 2
title: Catacombs rooms
rules: catacombs
# The printed rooms were not available: the battle rooms are our own. `level` is the difficulty.
cards:
  guard_post:
    {kind: room, source: house, level: 0, text: The watch is awake after all.,
     traits: {monsters: {orc: 4, troll: 1, mercenary: 2}}}
  sewers:
    {kind: room, source: house, level: 0, text: Small things with sharp teeth.,
     traits: {monsters: {sewer_rat: 4, ghoul: 2, zombie: 2}}}
  ossuary:
    {kind: room, source: house, level: 0, text: Arrows are no use against bare bones.,
     traits: {monsters: {skeleton_warrior: 4, ghoul: 3}}}
  forge:
    {kind: room, source: house, level: 1, text: Ice melts before it lands.,
     traits: {monsters: {fire_spirit: 4, troll: 2, minotaur: 2}, suppresses: [ice]}}
  labyrinth:
    {kind: room, source: house, level: 1, text: Horns and hooves round every corner.,
     traits: {monsters: {minotaur: 2, cerberus: 1, centaur: 3, mercenary: 2}}}
  haunted_chapel:
    {kind: room, source: house, level: 1, text: Only the edge of the mat can end the Phantom.,
     traits: {monsters: {phantom: 1, ghoul: 4, skeleton_warrior: 3}}}
  slime_pit:
    {kind: room, source: house, level: 2, text: Something square is digesting the last party.,
     traits: {monsters: {gelatinous_cube: 1, troll: 2, ghoul: 2, mercenary: 3}}}
  barracks:
    {kind: room, source: house, level: 2, text: The whole garrison is at home.,
     traits: {monsters: {troll: 3, minotaur: 2, orc: 4}}}
  silent_vault:
    {kind: room, source: house, level: 2, text: No fire burns here and no blow strikes true.,
     traits: {monsters: {cerberus: 1, ghoul: 4, skeleton_warrior: 4},
              suppresses: [fireball, giant fireball, critical]}}

  # The expansion's eleven: nine battles, the Spring and the Nest
  goblin_camp:
    {kind: room, source: house, level: 0, text: Supper is interrupted.,
     traits: {monsters: {goblin_fighter: 2, troll: 2, mercenary: 2}}}
  wyvern_roost:
    {kind: room, source: house, level: 0, wyvern: sylvern, text: Get to the wyvern before they do.,
     traits: {monsters: {centaur: 4, ettin: 1, goblin_fighter: 2}}}
  beetle_burrow:
    {kind: room, source: house, level: 0, text: The walls are moving.,
     traits: {monsters: {armoured_beetle: 4, crypt_spider: 2, shambling_mound: 1}}}
  sunken_bog:
    {kind: room, source: house, level: 1, text: The Mounds will not stay down. Kill the rest.,
     traits: {monsters: {shambling_mound: 2, troll: 2, ghoul: 2, zombie: 2}}}
  velvet_parlour:
    {kind: room, source: house, level: 1, text: Stay close enough to wake one another.,
     traits: {monsters: {succubus: 2, ghoul: 2, mercenary: 4}}}
  windy_crag:
    {kind: room, source: house, level: 1, wyvern: wylamander, text: The gale takes every missile.,
     traits: {monsters: {ettin: 2, centaur: 4, goblin_fighter: 2}, suppresses: [missile]}}
  poisonwood_grove:
    {kind: room, source: house, level: 2, text: "Spread out, or be poisoned together.",
     traits: {monsters: {poisonwood_golem: 1, shambling_mound: 2, crypt_spider: 2, troll: 2}}}
  ettins_den:
    {kind: room, name: Ettins' Den, source: house, level: 2, text: "Four heads, all of them hungry.",
     traits: {monsters: {ettin: 2, troll: 2, goblin_fighter: 2, mercenary: 2}}}
  moonlit_ruin:
    {kind: room, source: house, level: 2, wyvern: sylvern, text: They sing to draw the wyvern down.,
     traits: {monsters: {succubus: 4, ghoul: 3, mercenary: 2}}}
  secret_spring:
    {kind: room, text: "Each hero draws a Spring Token, to drink now or to carry.",
     traits: {type: spring, gifts: [spring_token_2, spring_token_3, spring_token_4, spring_token_5]}}
  wyvern_nest:
    {kind: room, text: "Three eggs and a hatchling: one for each hero.",
     traits: {type: nest, gifts: [wyvern_egg, wyvern_egg, wyvern_egg, wyvern_familiar]}}

  merchant: {kind: room, text: "Items for gold, and news of the rooms ahead.", traits: {type: merchant}}
  healer: {kind: room, text: "Health, cures and even life, at a price.", traits: {type: healer}}
  lair: {kind: room, text: Destroy the Lord to win. Its minions do not matter., traits: {type: lair}}
