format: 2
title: Ambush
rules: castles
# All of these are our own. A hidden action goes `under` an own or an enemy guard, and works if
# that guard has the shot that it `needs`. An intercept with health is an interceptor's disc.
cards:
  hidden_plate:
    {kind: special, source: house, count: 2, text: "A friendly guard with a melee gains 2 health.",
     traits: {role: hidden action, under: own, needs: melee, effect: health, amount: 2}}
  barbed_bolts:
    {kind: special, source: house, text: "A friendly guard with a missile makes critical shots.",
     traits: {role: hidden action, under: own, needs: missile, effect: critical}}
  spiked_mail:
    {kind: special, source: house, count: 2, text: "Any friendly guard: whoever hurts it loses 1 health.",
     traits: {role: hidden action, under: own, effect: thorns}}
  tripwire:
    {kind: special, source: house, text: "A friendly guard with a grapple: whoever hurts it is captured.",
     traits: {role: hidden action, under: own, needs: grapple, effect: snare}}
  creeping_rust:
    {kind: special, source: house, text: "An enemy guard with a melee takes 1 more from every blow.",
     traits: {role: hidden action, under: enemy, needs: melee, effect: frail}}
  cut_bowstring:
    {kind: special, source: house, text: "An enemy guard with a missile cannot act.",
     traits: {role: hidden action, under: enemy, needs: missile, effect: disarm}}
  turncoat:
    {kind: special, source: house, text: "Any enemy guard: activating it costs its team 1 health.",
     traits: {role: hidden action, under: enemy, effect: betray, amount: 1}}

  picket:
    {kind: monster, faction: ambush, source: house, emblem: interceptor, count: 3, health: 1, may_ride: false,
     text: "Strength 1. The attacker must destroy it first, and is beaten if it does no damage.",
     traits: {role: intercept}}
  stone_sentinel:
    {kind: monster, faction: ambush, source: house, health: 2, may_ride: false,
     text: "Strength 2. The attacker must destroy it first, and is beaten if it does no damage.",
     traits: {role: intercept}}
  marsh_light:
    {kind: monster, faction: ambush, source: house, health: 1, may_ride: false,
     text: "Strength 1. It is saved even if destroyed, so the action ends either way.",
     traits: {role: intercept, saved: true}}
  smoke_screen:
    {kind: special, source: house, text: The action ends at once., traits: {role: intercept, effect: cancel}}
  brace:
    {kind: special, source: house, text: The target gains an armour token., traits: {role: intercept, effect: armour}}
  sidestep:
    {kind: special, source: house, text: "The target makes a rush first, if it is able to act.",
     traits: {role: intercept, effect: dodge}}
  purge:
    {kind: special, source: house, text: All friendly guards are rid of the enemy's cards.,
     traits: {role: intercept, effect: purge}}
