# What a format 1 file gets where it says nothing. With the packs beside it, this never changes,
# except that a new measurement or option is added with the value that keeps play as it was.
physics:
  extra_small: 14
  small: 19
  medium: 25
  large: 35
  extra_large: 44
  thickness: 10
  flat_thickness: 4
  density: 0.65
  mat_friction: 0.3
  stack_friction: 0.3
  restitution: 0.75
  obstacle_restitution: 0.6
  rim_friction: 0.2
  max_speed: 4000
  tipping: false
  coupled_spin: false
# In any mode that has the option.
options:
  health: 12
  takebacks: free
  armour: false
  mount_always_acts: false
  strike_hits_loyal_riders: false
  most_charge: 3
  team_action_cost: 3
  wild_wyverns: middle
  place_obstacles: true
  rails: false
  mat_layouts: false
  paid_actions_charge: true
  team_action_deficit: 0
  one_egg_each: true
  exact_wyvern_magic: false
modes:
  battlesites: {points: 15, shard_duel: false, shard_points: 2, own_sites: false, choose_shard: false}
  boss: {overseer: catacomb, lord_health: 8}
  campaign: {length: full, lasting_death: false, starting_items: true, route: '', treasury: 150,
             vulnerabilities: false, wyvern_routes: false}
  raid: {rivals: 2, island_glory: 2, head_start: 2}
  siege: {defence: 36, actions: 2, hunger: 2, choose_crystals: false}
  wyvern_war: {strike_hits_loyal_riders: true}
