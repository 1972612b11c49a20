format: 1
title: Our table
rules: castles
mode: practice
mat:
  id: bare
  name: Bare mat
  width: 700.0
  height: 450.0
  edge: open
  face: highlands
  home: null
  obstacles: []
pieces:
- {id: maiden, card: warrior_maiden, team: heroic, at: [170.0, 225.0]}
- {id: wyla, card: wylamander, at: [310.0, 225.0]}
- {id: marauder, card: marauder, team: catacomb, rides: wyla}
- {id: captain, card: goblin_captain, team: catacomb, at: [520.0, 260.0]}
physics: {extra_small: 14.0, small: 19.0, medium: 25.0, large: 35.0, extra_large: 44.0, thickness: 10.0, flat_thickness: 4.0, density: 0.65, mat_friction: 0.3, stack_friction: 0.3, restitution: 0.75, obstacle_restitution: 0.6, rim_friction: 0.2, max_speed: 4000.0}
