format: 1
interface_scale: 1.15
colour_blind: true
reduced_motion: true
volume: 0.35
playback_speed: 0.5
flick_style: swipe
fullscreen: false
tutorial_offered: true
last_mode: wyvern_war
setups:
  team:
    mat: crypt
    options: {health: 9, armour: true, takebacks: none}
    picks:
      heroes:
        - {card: huntress, wyvern: sylvern, ability: twin_arrows}
        - {card: ranger}
    players:
      - {name: Zoë, team: heroic, pieces: [huntress], hand: shaky}
      - {name: 'no', team: catacomb, hand: steady, computer: hard}
