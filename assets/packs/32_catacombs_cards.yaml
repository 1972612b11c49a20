format: 2
title: Catacombs Spells and Items
rules: catacombs
# The printed cards were not available: all but the base Spells' names are our own (C74, W47).
cards:
  # The base game's Spells (C73). Each card works once.
  magic_missile:
    {kind: spell, source: house, count: 2, sequences: [missile > missile], text: Two missiles.}
  fireball:
    {kind: spell, source: house, count: 2, sequences: [fireball],
     text: Heavy enough to unseat a rider or shove a shadow.}
  giant_fireball:
    {kind: spell, source: house, count: 2, sequences: [giant fireball],
     text: 2 damage to every foe that it touches.}
  ice_blast:
    {kind: spell, source: house, count: 2, sequences: [ice],
     text: Freezes a monster. It counts as beaten if nothing bumps it.}
  drain_energy:
    {kind: spell, source: house, count: 2, sequences: [regeneration missile],
     text: A missile that heals you if it hurts.}
  shield:
    {kind: spell, source: house, count: 1, sequences: [shield],
     text: A large disc to shove with and then hide behind.}
  teleport:
    {kind: spell, source: house, count: 2, sequences: [teleport],
     text: "Lifts a friend out of danger, stun or ice."}
  heal:
    {kind: spell, source: house, count: 2, sequences: [heal 4], text: 4 health to any one hero.}
  heal_all:
    {kind: spell, source: house, count: 2, sequences: [heal all], text: 1 health to everyone.}
  cure_poison:
    {kind: spell, source: house, count: 2, sequences: [cure], text: Discards one Poison card.}

  # The expansion's twelve
  flame_breath:
    {kind: spell, source: house, count: 1, sequences: [spread], text: Scorches a wide fan.}
  wyrmfire:
    {kind: spell, source: house, count: 1, sequences: [critical short],
     text: 2 damage to all in a narrow cone.}
  lightning_bolt:
    {kind: spell, source: house, count: 1, sequences: [critical long],
     text: "2 damage from afar, over any cover."}
  frost_lance:
    {kind: spell, source: house, count: 1, sequences: [stun long],
     text: Hurts and stuns distant foes.}
  thunderclap:
    {kind: spell, source: house, count: 1, sequences: [stun ring],
     text: Hurts and stuns all around you.}
  stone_gaze:
    {kind: spell, source: house, count: 1, sequences: [petrify short],
     text: Kills any monster in a narrow cone.}
  terror_howl:
    {kind: spell, source: house, count: 1, sequences: [fear spread],
     text: "Hurts a fan of foes, and sends the survivors running."}
  life_tide:
    {kind: spell, source: house, count: 1, sequences: [regeneration ring],
     text: "Hurts all around you, and heals you."}
  time_slip:
    {kind: spell, source: house, count: 1, sequences: [temporal shift missile > melee],
     text: "Shoot, swap places with your victim, and charge from there."}
  wyvern_gate:
    {kind: spell, source: house, count: 1, sequences: [open portal > ring],
     text: Step through a portal and burst out among your foes.}
  rune_walk:
    {kind: spell, source: house, count: 1, sequences: [move to rune > fireball],
     text: Jump to a rune and throw fire from it.}
  second_wind:
    {kind: spell, source: house, count: 1, sequences: [refresh > heal 2],
     text: "Readies a spent card, and heals 2."}

  # Items cost 6 gold unless they say otherwise (C87).
  berserker_battle_axe:
    {kind: item, source: house, emblem: battle_axe, cost: 12,
     sequences: [chain melee > chain melee > chain melee > chain melee],
     text: "Once a room: four charges, never at the same foe twice running."}
  elven_arrow:
    {kind: item, source: house, sequences: [missile], traits: {times: 2},
     text: "Twice a room: a missile."}
  swift_boots:
    {kind: item, source: house, emblem: boots, cost: 8, sequences: [rush], traits: {combo: before},
     text: "Once a room: a rush before your action."}
  throwing_dagger:
    {kind: item, source: house, emblem: dagger, cost: 9, sequences: [missile],
     traits: {combo: after}, text: "Once a room: a missile after your action."}
  ogre_gauntlet:
    {kind: item, source: house, emblem: gauntlet, cost: 8, sequences: [critical melee],
     text: "Once a room: a melee for 2 damage."}
  ember_wand:
    {kind: item, source: house, emblem: wand, cost: 14, sequences: [fireball],
     traits: {per: always}, text: "A fireball, as often as you like."}
  rallying_horn:
    {kind: item, source: house, emblem: horn, sequences: [repeat],
     text: "Once a room: rush into a friend, who acts again."}
  portal_lantern:
    {kind: item, source: house, emblem: lantern, cost: 9, sequences: [open portal],
     traits: {combo: before}, text: "Once a room: step through a portal before your action."}
  vanishing_ring:
    {kind: item, source: house, emblem: ring, sequences: [teleport], traits: {combo: after},
     text: "Once a room: teleport yourself or a friend after your action."}
  healing_potion:
    {kind: item, source: house, emblem: potion, sequences: [heal 3],
     traits: {per: game, combo: before}, text: "Once only: heal anyone 3 before your action."}
  antient_scroll:
    {kind: item, source: house, emblem: scroll, cost: 8, sequences: [summon stone antient],
     traits: {per: game}, text: "Once only: summon an Antient. The Overseer gets to use it too."}
  clear_helm:
    {kind: item, source: house, emblem: helm, cost: 8, nullifies: [stun, fear, petrify],
     text: "Always: you cannot be stunned, frightened or turned to stone."}
  shadow_cloak:
    {kind: item, source: house, emblem: cloak, nullifies: [missile, fireball], traits: {per: room},
     text: "Once a room: ignore a missile or a fireball."}
  mirror_amulet:
    {kind: item, source: house, emblem: amulet, cost: 10, reflects: [missile, fireball],
     traits: {per: room}, text: "Once a room: turn a missile or a fireball on its shooter."}

  # The expansion's Items. The fifth is the Wyvern Familiar.
  scale_mail:
    {kind: item, source: house, cost: 9, nullifies: [melee], traits: {per: room},
     text: "Once a room: ignore a melee."}
  ember_flask:
    {kind: item, source: house, cost: 10, sequences: [short], traits: {combo: after},
     text: "Once a room: the Short template after your action."}
  frost_charm:
    {kind: item, source: house, cost: 8, sequences: [ice], text: "Once a room: an ice shot."}
  amber_hourglass:
    {kind: item, source: house, cost: 12, sequences: [refresh], traits: {combo: after},
     text: "Once a room: ready a spent card after your action."}

  # What the Nest and the Spring give away (W40, W41)
  wyvern_egg:
    {kind: special, source: printed, emblem: egg, traits: {egg: true},
     text: "In place of an action, hatch a wild wyvern and flick it for 1 damage."}
  spring_token_2:
    {kind: special, source: house, traits: {spring: 2}, text: "Heals 2 at the Spring, or 1 later."}
  spring_token_3:
    {kind: special, source: house, traits: {spring: 3}, text: "Heals 3 at the Spring, or 1 later."}
  spring_token_4:
    {kind: special, source: house, traits: {spring: 4}, text: "Heals 4 at the Spring, or 2 later."}
  spring_token_5:
    {kind: special, source: house, traits: {spring: 5}, text: "Heals 5 at the Spring, or 2 later."}
