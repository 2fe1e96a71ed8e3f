title: Weapons
heading: Weapon
note: Short and Long are the furthest inches of each range. Small is the damage to anything up to a man's size, and Large to anything bigger.
columns:
  name: text
  action: { type: working, default: swung, label: Use }
  room: { type: clearance, default: little, label: Needs }
  reach: number
  short: number
  long: number
  small: dice
  large: dice
  far: { type: armour-class, hidden: true }
  cocking: { type: number, hidden: true }
rows:
  - { key: battle_axe, name: battle axe, room: two, reach: 5, small: d10, large: d10 }
  - { key: hand_axe, name: hand axe, action: hurled, reach: 2, short: 2, long: 4, far: hand_axe_far, small: d6, large: d6 }
  - { key: club, name: club, reach: 3, small: d6, large: d4 }
  - { key: dagger, name: dagger, action: hurled, reach: 1, long: 2, far: dagger_far, small: d4, large: d3 }
  - { key: flail, name: flail, room: two, reach: 6, small: d8, large: d8 }
  - { key: halberd, name: halberd, room: two, reach: 7, small: d10, large: 2d6 }
  - { key: mace, name: mace, reach: 3, small: d6, large: d4 }
  - { key: pick, name: military pick, room: two, reach: 5, small: d6, large: d4 }
  - { key: morning_star, name: morning star, room: two, reach: 6, small: d8, large: d6 }
  - { key: lance, name: lance, room: open, reach: 8, small: d10, large: 2d10 }
  - { key: pike, name: pike, room: open, reach: 9, small: d8, large: d12 }
  - { key: pole_arm, name: pole arm, room: open, reach: 7, small: d8, large: d12 }
  - { key: spear, name: spear, action: hurled, reach: 6, short: 1, long: 4, far: spear_far, small: d6, large: d8 }
  - { key: staff, name: staff, reach: 5, small: d4, large: d3 }
  - { key: short_sword, name: short sword, reach: 3, small: d6, large: d8 }
  - { key: long_sword, name: long sword, reach: 4, small: d8, large: d12 }
  - { key: great_sword, name: two-handed sword, room: two, reach: 6, small: d10, large: 3d6 }
  - { key: hammer, name: war hammer, action: hurled, reach: 3, short: 1, long: 4, far: hammer_far, small: d6, large: d4 }
  - { key: long_bow, name: long bow, action: drawn, room: open, short: 12, long: 24, far: long_bow_far, small: d6, large: d6 }
  - { key: short_bow, name: short bow, action: drawn, short: 9, long: 18, far: short_bow_far, small: d6, large: d6 }
  - { key: heavy_crossbow, name: heavy crossbow, action: cocked, cocking: 2, short: 12, long: 24, far: heavy_crossbow_far, small: d8, large: d8 }
  - { key: light_crossbow, name: light crossbow, action: cocked, cocking: 1, short: 9, long: 18, far: light_crossbow_far, small: d6, large: d6 }
  - { key: sling, name: sling, action: slung, room: open, short: 6, long: 12, far: sling_far, small: d4, large: d3 }
  - { key: unarmed, name: bare hands, small: d3 - 1, large: d3 - 1 }
