format: 1
title: My set
physics: {medium: 26, large: 36.5, mat_friction: 0.3443, restitution: 0.6837}
mats:
  highlands: {width: 760, height: 480, obstacles: [{at: [228.0, 117.3], diameter: 40.0}, {at: [271.4, 352.0], diameter: 40.0}, {at: [380.0, 149.3], diameter: 40.0}, {at: [434.3, 373.3], diameter: 40.0}, {at: [553.7, 240.0], diameter: 40.0}]}
  lake_bed: {width: 760, height: 480, obstacles: [{at: [260.6, 240.0], diameter: 40.0}, {at: [380.0, 96.0], diameter: 40.0}, {at: [380.0, 384.0], diameter: 40.0}, {at: [499.4, 240.0], diameter: 40.0}]}
  stone_hall: {width: 760, height: 480, obstacles: [{at: [217.1, 138.7], diameter: 40.0}, {at: [217.1, 341.3], diameter: 40.0}, {at: [380.0, 138.7], diameter: 40.0}, {at: [380.0, 341.3], diameter: 40.0}, {at: [542.9, 138.7], diameter: 40.0}, {at: [542.9, 341.3], diameter: 40.0}]}
  crypt: {width: 760, height: 480, obstacles: [{at: [206.3, 240.0], diameter: 40.0}, {at: [314.9, 106.7], diameter: 40.0}, {at: [314.9, 373.3], diameter: 40.0}, {at: [456.0, 170.7], diameter: 40.0}, {at: [456.0, 309.3], diameter: 40.0}, {at: [629.7, 240.0], diameter: 40.0}]}
  bare: {width: 760, height: 480, obstacles: []}
  cavern: {width: 760, height: 480, obstacles: [{at: [195.4, 149.3], diameter: 40.0}, {at: [271.4, 309.3], diameter: 40.0}, {at: [412.6, 117.3], diameter: 40.0}, {at: [466.9, 352.0], diameter: 40.0}, {at: [564.6, 181.3], diameter: 40.0}, {at: [640.6, 341.3], diameter: 40.0}]}
  furnace: {width: 760, height: 480, obstacles: [{at: [287.7, 149.3], diameter: 40.0}, {at: [287.7, 330.7], diameter: 40.0}, {at: [472.3, 149.3], diameter: 40.0}, {at: [472.3, 330.7], diameter: 40.0}, {at: [586.3, 240.0], diameter: 40.0}]}
