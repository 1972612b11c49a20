format: 2
kind: knock_out
started: '2026-03-01T19:30:00+01:00'
seed: 4711
people: [Zoë, 'no', Дима]
best_of: 5
game: wyvern_war
health: 6
fill: true
level: hard
away: ['no']
