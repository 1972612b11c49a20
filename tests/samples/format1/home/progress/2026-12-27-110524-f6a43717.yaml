format: 1
results:
- {player: Zoë, at: '2026-03-01T18:30:00.000+00:00', drill: drills/long_slide, skill: distance, met: false, speed: 1435.0, angle_error: -1.25, speed_error: 0.08}
- {player: Zoë, at: '2026-03-01T18:31:00.000+00:00', drill: drills/long_slide, skill: distance, met: true, speed: 1330.0, angle_error: 0.5, speed_error: -0.01}
- {player: Zoë, at: '2026-03-01T18:32:00.000+00:00', drill: lessons/2_melee, skill: other, met: true}
- {player: 'no', at: '2026-03-01T18:33:00.000+00:00', drill: own/off_you_get, skill: other, met: true, helped: true}
