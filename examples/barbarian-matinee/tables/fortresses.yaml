title: Fortresses
dice: d6
columns:
  name: { type: text, hidden: true }
  scene: { type: section, label: On arrival }
rows:
  - { roll: 1, name: Skull Mountain, scene: 32, text: "The trail leads to **Skull Mountain**." }
  - { roll: 2, name: the Tower of Stairs, scene: 33, text: "The trail leads to **the Tower of Stairs**." }
  - { roll: 3, name: the Temple of the Snake, scene: 34, text: "The trail leads to **the Temple of the Snake**." }
  - { roll: 4, name: Castle Dread, scene: 35, text: "The trail leads to **Castle Dread**." }
  - { roll: 5, name: the Citadel of Tomorrow, scene: 36, text: "The trail leads to **the Citadel of Tomorrow**." }
  - { roll: 6, name: the Palace of Veils, scene: 37, text: "The trail leads to **the Palace of Veils**." }
