title: What the packs hold
heading: Gear
note: A pack holds everything with its own letter or a later one, so pack A holds it all.
columns:
  name: text
  tier: { type: packs, label: Pack }
rows:
  - { key: flasks, name: three flasks of oil, tier: A }
  - { key: hook, name: a grappling hook, tier: A }
  - { key: wine, name: a skin of wine, tier: A }
  - { key: lantern, name: a lantern, tier: A }
  - { key: rod, name: a three-foot iron rod, tier: B }
  - { key: pole, name: a ten-foot bamboo pole, tier: B }
  - { key: spikes, name: two iron spikes, tier: B }
  - { key: mallet, name: a mallet, tier: B }
  - { key: rope, name: fifty feet of rope, tier: C }
  - { key: torches, name: six torches, tier: C }
  - { key: tinderbox, name: a tinderbox, tier: C }
  - { key: sacks, name: three large sacks, tier: C }
  - { key: knapsack, name: a knapsack, tier: D }
  - { key: rations, name: food for a week, tier: D }
  - { key: water, name: a skin of water, tier: D }
