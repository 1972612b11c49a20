format: 2
people:
- {name: Zoë, former: [Zoe, You, Player], emblem: owlvern, hand: shaky, flick_style: swipe, takebacks: free, cue: true, here: true}
- {name: 'no'}
