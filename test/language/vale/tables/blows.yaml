title: Blows
columns: { wounds: number }
rows:
  - { roll: "-1, 3, 5, 8, 11", wounds: 1 }
  - { roll: "10, 12, 13, 17", wounds: 2 }
  - { roll: 14, wounds: 3 }
  - { roll: "16, 18, 19", wounds: 5 }
  - { roll: 20+, wounds: 6 }
  - { roll: other, wounds: 0 }
