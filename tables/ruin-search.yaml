title: Searching ruins
dice: 2d6
rows:
  - { roll: 2, go: e133 }
  - { roll: 3, go: e135 }
  - { roll: 4, go: e136 }
  - { roll: 5, go: e137 }
  - { roll: 6, go: e139 }
  - { roll: 7, go: e131 }
  - { roll: 8, go: e132 }
  - { roll: 9, go: e134 }
  - { roll: 10, go: e138 }
  - { roll: 11, go: e135 }
  - { roll: 12, go: e035 }
