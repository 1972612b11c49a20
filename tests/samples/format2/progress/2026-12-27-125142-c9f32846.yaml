format: 2
results:
- {player: Ann, at: '2026-03-01T12:00:00.000+01:00', drill: '4fec926dad725617', skill: kept, met: false}
- {player: Ann, at: '2026-03-01T12:01:00.000+01:00', drill: '4fec926dad725617', skill: mistakes, met: true, hand: steady}
- {player: Ann, at: '2026-03-01T12:02:00.000+01:00', drill: '1-1', skill: rated, met: true, hand: steady, rating: 900}
