format: 1
results:
- {player: Zoë, at: '2026-03-01T18:30:00.250+00:00', drill: drills/long_slide, skill: distance, met: false, speed: 1435.0, angle_error: -1.25, speed_error: 0.08}
- {player: 'no', at: '2026-03-01T18:31:00.000+00:00', drill: own/mine, skill: other, met: true, helped: true}
