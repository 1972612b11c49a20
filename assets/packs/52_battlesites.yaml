format: 2
title: Battlesites
rules: castles
# All of these are our own. A deck is `count` copies of each card of its faction or of none.
# `battle` is the number that a card adds when an item turns it up.
cards:
  # The Castle deck
  battle_pikeman:
    {kind: special, source: house, name: Pikeman, emblem: pikeman, faction: heroic, count: 4, cost: 1, health: 1,
     traits: {role: battle character, might: 2, battle: 3}}
  battle_crossbowman:
    {kind: special, source: house, name: Crossbowman, emblem: crossbowman, faction: heroic, count: 3, cost: 2, health: 1,
     traits: {role: battle character, might: 3, battle: 3}}
  battle_huntress:
    {kind: special, source: house, name: Huntress, emblem: huntress, faction: heroic, count: 2, cost: 2, health: 2,
     traits: {role: battle character, might: 2, battle: 2, speed: 2}}
  battle_ranger:
    {kind: special, source: house, name: Ranger, emblem: ranger, faction: heroic, count: 2, cost: 3, health: 2,
     traits: {role: battle character, might: 4, battle: 2}}
  battle_watch_commander:
    {kind: special, source: house, name: Watch Commander, emblem: watch_commander, faction: heroic, count: 2, cost: 3, health: 3,
     traits: {role: battle character, might: 3, battle: 2}}
  battle_mage_princess:
    {kind: special, source: house, name: Mage Princess, emblem: mage_princess, faction: heroic, count: 1, cost: 4, health: 1,
     traits: {role: battle character, might: 6, battle: 1}}
  battle_warrior_maiden:
    {kind: special, source: house, name: Warrior Maiden, emblem: warrior_maiden, faction: heroic, count: 1, cost: 4, health: 2,
     traits: {role: battle character, might: 5, battle: 1}}
  battle_wylissa:
    {kind: special, source: house, name: Wylissa, emblem: wylissa, faction: heroic, count: 1, cost: 6, health: 3,
     traits: {role: battle character, might: 7, battle: 0}}
  battle_axe_of_aldioss:
    {kind: special, source: house, name: Axe of Aldioss, emblem: battle_axe, faction: heroic, count: 2, cost: 2,
     traits: {role: battle item, might: 1, battle: 2}}
  battle_boots:
    {kind: special, source: house, name: Swift Boots, emblem: boots, faction: heroic, count: 2, cost: 1,
     traits: {role: battle item, speed: 1, battle: 3}}
  battle_sylvern:
    {kind: special, source: house, name: Sylvern, emblem: sylvern, faction: heroic, count: 1, cost: 3, wyvern: sylvern,
     traits: {role: battle item, might: 1, speed: 1, battle: 1}}
  battle_rockvern:
    {kind: special, source: house, name: Rockvern, emblem: rockvern, faction: heroic, count: 1, cost: 3, wyvern: rockvern,
     traits: {role: battle item, might: 2, battle: 1}}
  battle_blade_dance:
    {kind: special, source: house, name: Blade Dance, emblem: blade_dance, faction: heroic, count: 3, cost: 0,
     traits: {role: battle technique, might: 2, battle: 1}}
  battle_rally:
    {kind: special, source: house, name: Rally, emblem: rally, faction: heroic, count: 2, cost: 0,
     traits: {role: battle event, might: 2, battle: 1}}

  # The Catacomb deck
  battle_bone_guard:
    {kind: special, source: house, name: Bone Guard, emblem: bone_guard, faction: catacomb, count: 4, cost: 1, health: 1,
     traits: {role: battle character, might: 2, battle: 3}}
  battle_grave_archer:
    {kind: special, source: house, name: Grave Archer, emblem: grave_archer, faction: catacomb, count: 3, cost: 2, health: 1,
     traits: {role: battle character, might: 3, battle: 3}}
  battle_assassin:
    {kind: special, source: house, name: Assassin, emblem: assassin, faction: catacomb, count: 2, cost: 2, health: 2,
     traits: {role: battle character, might: 2, battle: 2, speed: 2}}
  battle_vampire_princess:
    {kind: special, source: house, name: Vampire Princess, emblem: vampire_princess, faction: catacomb, count: 2, cost: 3, health: 2,
     traits: {role: battle character, might: 4, battle: 2}}
  battle_marauder:
    {kind: special, source: house, name: Marauder, emblem: marauder, faction: catacomb, count: 2, cost: 3, health: 3,
     traits: {role: battle character, might: 3, battle: 2}}
  battle_queen_of_storms:
    {kind: special, source: house, name: Queen of Storms, emblem: queen_of_storms, faction: catacomb, count: 1, cost: 4, health: 1,
     traits: {role: battle character, might: 6, battle: 1}}
  battle_harbinger:
    {kind: special, source: house, name: Harbinger, emblem: harbinger, faction: catacomb, count: 1, cost: 4, health: 2,
     traits: {role: battle character, might: 5, battle: 1}}
  battle_kraesus:
    {kind: special, source: house, name: Kraesus, emblem: kraesus, faction: catacomb, count: 1, cost: 6, health: 3,
     traits: {role: battle character, might: 7, battle: 0}}
  battle_dagger:
    {kind: special, source: house, name: Metozore Dagger, emblem: dagger, faction: catacomb, count: 2, cost: 2,
     traits: {role: battle item, might: 1, battle: 2}}
  battle_cloak:
    {kind: special, source: house, name: Shadow Cloak, emblem: cloak, faction: catacomb, count: 2, cost: 1,
     traits: {role: battle item, speed: 1, battle: 3}}
  battle_owlvern:
    {kind: special, source: house, name: Owlvern, emblem: owlvern, faction: catacomb, count: 1, cost: 3, wyvern: owlvern,
     traits: {role: battle item, might: 1, speed: 1, battle: 1}}
  battle_wylamander:
    {kind: special, source: house, name: Wylamander, emblem: wylamander, faction: catacomb, count: 1, cost: 3, wyvern: wylamander,
     traits: {role: battle item, might: 2, battle: 1}}
  battle_bloodrush:
    {kind: special, source: house, name: Bloodrush, emblem: bloodrush, faction: catacomb, count: 3, cost: 0,
     traits: {role: battle technique, might: 2, battle: 1}}
  battle_dark_pact:
    {kind: special, source: house, name: Dark Pact, emblem: dark_pact, faction: catacomb, count: 2, cost: 0,
     traits: {role: battle event, might: 2, battle: 1}}

  # In both decks
  battle_plunder:
    {kind: special, source: house, name: Plunder, emblem: amulet, count: 1, cost: 0,
     traits: {role: battle event, coins: 2, battle: 2}}
  battle_scouting:
    {kind: special, source: house, name: Scouting, emblem: lantern, count: 1, cost: 0,
     traits: {role: battle event, cards: 2, battle: 2}}
  battle_draught:
    {kind: special, source: house, name: Healing Draught, emblem: potion, count: 1, cost: 0,
     traits: {role: battle event, health: 1, battle: 2}}

  # The Castle's sites
  site_hospice:
    {kind: special, source: house, name: Hospice, emblem: healer, faction: heroic,
     traits: {role: battlesite, points: 1}}
  site_market:
    {kind: special, source: house, name: Market, emblem: merchant, faction: heroic,
     traits: {role: battlesite, points: 2}}
  site_barracks:
    {kind: special, source: house, name: Barracks, emblem: barracks, faction: heroic,
     traits: {role: battlesite, points: 2}}
  site_citadel:
    {kind: special, source: house, name: Citadel, emblem: city, faction: heroic,
     traits: {role: battlesite, points: 3}}

  # The Catacomb's sites
  site_spring:
    {kind: special, source: house, name: Spring, emblem: secret_spring, faction: catacomb,
     traits: {role: battlesite, points: 1}}
  site_nest:
    {kind: special, source: house, name: Nest, emblem: wyvern_nest, faction: catacomb,
     traits: {role: battlesite, points: 2}}
  site_ossuary:
    {kind: special, source: house, name: Ossuary, emblem: ossuary, faction: catacomb,
     traits: {role: battlesite, points: 2}}
  site_lair:
    {kind: special, source: house, name: Lair, emblem: lair, faction: catacomb,
     traits: {role: battlesite, points: 3}}
