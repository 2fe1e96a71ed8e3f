title: The animals
heading: Animal
columns:
  name: text
  several: { type: text, hidden: true }
  attack: number
  damage: dice
  health: number
  habits: { type: section, label: Turn to }
rows:
  - { key: wolf, name: wolf, several: wolves, attack: 55, damage: d6 + 1, health: 8, habits: p1 }
  - { key: lion, name: crag lion, several: crag lions, attack: 65, damage: 2d4 + 1, health: 11, habits: p1 }
  - { key: ox, name: wild ox, several: wild oxen, attack: 45, damage: 2d4, health: 12, habits: h1 }
  - { key: elk, name: elk, several: elk, attack: 45, damage: d6, health: 8, habits: h1 }
  - { key: ape, name: rock ape, several: rock apes, attack: 50, damage: d6, health: 6, habits: c1 }
  - { key: stilt, name: stiltbill, several: stiltbills, attack: 45, damage: d8, health: 5, habits: c1 }
