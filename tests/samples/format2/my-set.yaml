format: 2
title: My set
physics: {mat_friction: 0.4494, rim_friction: 0.282, obstacle_restitution: 0.602}
templates:
  short: {inner: 0.0, outer: 100.0, opening: 36.0}
