title: Armour class
heading: Weapon
note: The first figure is for a defender with a shield, and the second for one without. Higher is easier to hit. The war hammer's long-range figures against leather look swapped or misprinted; they stand as we found them.
columns:
  name: text
across: { label: Armour, heads: [plate, chain, leather, robes], between: " / ", parts: { shielded: number, exposed: number } }
rows:
  - { key: natural, name: tooth and claw, cells: [[2, 3], [4, 5], [6, 7], [8, 9]] }
  - { key: battle_axe, name: battle axe, cells: [[1, 3], [5, 6], [6, 7], [8, 9]] }
  - { key: hand_axe, name: hand axe, cells: [[-1, 1], [3, 4], [6, 7], [9, 10]] }
  - { key: hand_axe_far, name: "hand axe (long range)", cells: [[-5, -1], [-1, 0], [2, 3], [5, 6]] }
  - { key: club, name: club, cells: [[-1, 1], [2, 4], [5, 7], [8, 9]] }
  - { key: dagger, name: dagger, cells: [[0, 3], [3, 6], [7, 9], [10, 11]] }
  - { key: dagger_far, name: "dagger (long range)", cells: [[-2, -1], [-1, 2], [3, 5], [6, 7]] }
  - { key: flail, name: flail, cells: [[4, 5], [5, 7], [7, 8], [9, 10]] }
  - { key: halberd, name: halberd, cells: [[2, 4], [5, 7], [7, 7], [8, 9]] }
  - { key: mace, name: mace, cells: [[2, 4], [4, 5], [6, 7], [8, 9]] }
  - { key: pick, name: military pick, cells: [[4, 6], [6, 7], [6, 7], [8, 9]] }
  - { key: morning_star, name: morning star, cells: [[2, 3], [5, 7], [7, 8], [10, 11]] }
  - { key: lance, name: lance, cells: [[2, 3], [5, 7], [9, 9], [11, 12]] }
  - { key: pike, name: pike, cells: [[1, 3], [4, 5], [6, 7], [8, 9]] }
  - { key: pole_arm, name: pole arm, cells: [[1, 3], [4, 6], [7, 9], [10, 11]] }
  - { key: spear, name: spear, cells: [[0, 2], [3, 4], [6, 7], [8, 9]] }
  - { key: spear_far, name: "spear (long range)", cells: [[-2, 0], [1, 2], [4, 5], [6, 7]] }
  - { key: staff, name: staff, cells: [[0, 2], [3, 5], [6, 7], [8, 9]] }
  - { key: short_sword, name: short sword, cells: [[0, 1], [3, 5], [6, 7], [8, 10]] }
  - { key: long_sword, name: long sword, cells: [[0, 2], [4, 5], [6, 7], [8, 10]] }
  - { key: great_sword, name: two-handed sword, cells: [[3, 5], [7, 8], [8, 9], [10, 11]] }
  - { key: hammer, name: war hammer, cells: [[2, 4], [4, 6], [6, 7], [8, 9]] }
  - { key: hammer_far, name: "war hammer (long range)", cells: [[-2, 0], [0, 2], [4, 3], [4, 5]] }
  - { key: long_bow, name: long bow, cells: [[0, 3], [4, 7], [7, 9], [11, 12]] }
  - { key: long_bow_far, name: "long bow (long range)", cells: [[-4, -1], [0, 3], [3, 5], [7, 8]] }
  - { key: short_bow, name: short bow, cells: [[-1, 1], [2, 4], [7, 9], [10, 11]] }
  - { key: short_bow_far, name: "short bow (long range)", cells: [[-5, -3], [-2, 0], [3, 5], [6, 7]] }
  - { key: heavy_crossbow, name: heavy crossbow, cells: [[1, 3], [5, 7], [9, 11], [12, 13]] }
  - { key: heavy_crossbow_far, name: "heavy crossbow (long range)", cells: [[-3, -1], [1, 3], [5, 7], [8, 9]] }
  - { key: light_crossbow, name: light crossbow, cells: [[-1, 1], [3, 5], [8, 10], [11, 12]] }
  - { key: light_crossbow_far, name: "light crossbow (long range)", cells: [[-5, -3], [-1, 1], [4, 6], [7, 8]] }
  - { key: sling, name: sling, cells: [[-1, 1], [2, 4], [4, 6], [7, 9]] }
  - { key: sling_far, name: "sling (long range)", cells: [[-5, -3], [-2, 0], [0, 2], [3, 5]] }
  - { key: unarmed, name: bare hands, cells: [[-1, 0], [3, 4], [6, 6], [9, 10]] }
