format: 1
interface_scale: 1.1
colour_blind: true
reduced_motion: true
volume: 0.35
playback_speed: 0.5
flick_style: swipe
fullscreen: true
tutorial_offered: true
practice_player: Zoë
practice_hand: casual
last_mode: team
setups:
  team: {mat: crypt, options: {health: 9, takebacks: none, armour: true}, picks: {heroes: [{card: huntress, wyvern: sylvern, ability: twin_arrows}, {card: ranger}]}, players: [{name: Zoë, team: heroic, pieces: [huntress], hand: shaky}, {name: 'no', team: catacomb, pieces: [], hand: steady, computer: hard}]}
