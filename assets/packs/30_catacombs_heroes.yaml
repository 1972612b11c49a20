format: 2
title: Catacombs heroes and their companions
rules: catacombs
# Few printed values are known (C90 to C95, W47): the numbers and sequences here are our own.
# docs/campaign.md explains the traits.
cards:
  xoric:
    kind: hero
    name: Xoric
    source: house
    text: The Barbarian. Tough, with an axe that tears through crowds.
    health: 12
    sequences: [melee]
    traits: {starter: true, cards: [berserker_battle_axe]}
  oleira:
    kind: hero
    source: house
    text: The Elf. Two arrows in every room, and a spirit that fights beside her.
    health: 8
    sequences: [melee]
    traits: {starter: true, cards: [elven_arrow, spirit_familiar]}
  varesh:
    kind: hero
    source: house
    text: The Wizard. Ten Spells of your choice must last him the game.
    health: 8
    sequences: [melee]
    traits:
      starter: true
      caster: true
      spells: [magic_missile, magic_missile, giant_fireball, fireball, drain_energy, ice_blast,
               heal, heal_all, flame_breath, thunderclap]
  elani:
    kind: hero
    source: house
    text: The Thief. Strikes and slips away, and finds 1 more gold on every kill.
    health: 9
    sequences: [melee > rush]
    traits: {starter: true, bounty: 1, cards: [smoke_step]}
  roosan:
    kind: hero
    source: house
    text: The Chicken Champion. Two Abilities in every room, and no sense of danger.
    size: small
    health: 10
    sequences: [melee]
    traits: {cards: [feathers_of_fury, talon_dive]}
  marorg:
    kind: hero
    source: house
    text: The Skeleton Explorer. Poison does nothing to him, and he pays 1 gold less for Items.
    size: large
    health: 10
    sequences: [melee]
    nullifies: [poison]
    traits: {discount: 1, cards: [bone_roll]}

  # The expansion's heroes start every room on a loyal wyvern (W10).
  warrior_maiden:
    kind: hero
    source: house
    text: Rides the Rockvern into the thick of it. On foot her war cry scatters a crowd.
    health: 8
    sequences: [melee > melee]
    wyvern: rockvern
    traits: {cards: [war_cry]}
  blind_guardian:
    kind: hero
    source: house
    text: Rides the Faevern, which mends his wounds. On foot his staff banishes foes to the runes.
    health: 7
    sequences: [rush > ring, melee > shield]
    wyvern: faevern
    traits: {cards: [rune_staff]}
  harbinger:
    kind: hero
    source: house
    text: Rides the Wrystal. He knows four Spells, but must dismount to cast them.
    health: 7
    sequences: [melee > short]
    wyvern: wrystal
    traits: {caster: true, spells: [stone_gaze, terror_howl, life_tide, wyrmfire]}
  goblin_captain:
    kind: hero
    name: Grak
    source: house
    text: The Goblin Captain rides the Owlvern. On foot he is tiny, quick and hard to hit.
    size: extra_small
    may_ride: true
    health: 7
    sequences: [melee > missile]
    wyvern: owlvern

  # Abilities work once in each room. All but the first come with the expansion.
  feathers_of_fury:
    {kind: ability, source: house, sequences: [fear melee > fear melee],
     text: "Two charges, and whoever survives one runs where you send it."}
  talon_dive:
    {kind: ability, source: house, sequences: [rush > spread],
     text: "Flap into place, then rake everything in front of you."}
  bone_roll:
    {kind: ability, source: house, sequences: [roll > roll],
     text: "Curl up and bowl into one foe for 2 damage, twice."}
  smoke_step:
    {kind: ability, source: house, sequences: [open portal > critical melee],
     text: "Vanish, turn up beside a foe, and stab it for 2."}
  war_cry:
    {kind: ability, source: house, sequences: [melee > fear spread],
     text: "Charge, then roar: those who live through it flee."}
  rune_staff:
    {kind: ability, source: house, sequences: [runic shift > stun ring],
     text: "Send one piece to a rune, then stun every foe around you."}

  # Held by a hero, a familiar's card is the Item that brings it to every room (C77).
  spirit_familiar:
    {kind: familiar, source: house, cost: 6, sequences: [melee],
     text: A small spirit that acts just before or after its owner.}
  wyvern_familiar:
    {kind: familiar, source: house, cost: 10, sequences: [rush > short],
     text: "A hatchling that darts in and breathes, just before or after its owner."}
  stone_antient:
    {kind: antient, source: house, count: 1, sequences: [melee > melee],
     text: "Nothing can hurt it, and it serves each side in turn."}

  # Castles' transfers mean nothing here, so these wyverns trade them for modifiers (W7) and magic.
  wylamander:
    source: house
    sequences: [rush > strike / short, rush > critical short, fireball > rush > critical spread]
  frostvern:
    source: house
    sequences: [strike / long > rush, rush > stun long, ice ~ rush ~ critical long]
  faevern:
    source: house
    text: The healer. It flits from rune to rune, and mends its rider with the harm that it does.
    sequences:
      - strike / missile > move to rune
      - rush > regeneration short ~ missile
      - move to rune > rush > spread > heal all
  monarch:
    source: house
    text: The leader. It terrifies foes, and spurs friends to act again.
    sequences: [strike / melee, repeat > fear short, critical melee > corrosion spread]
  wrystal:
    source: house
    text: The shard thrower. It steps through portals to find a clear line.
    sequences: [open portal > strike / missile, open portal > shuriken, critical shuriken]
  rockvern:
    source: house
    sequences: [strike / melee > shield, critical melee > ring, stun melee > petrify short]
  owlvern:
    source: house
    sequences: [strike / target, grapple > critical short, stun melee > critical target]
