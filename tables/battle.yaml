title: How the fight begins
dice: 2d6
as: onset
rows:
  - { roll: 2 or less, go: r310 }
  - { roll: 3, go: r309 }
  - { roll: 4, go: r308 }
  - { roll: 5, go: r307 }
  - { roll: 6, go: r306 }
  - { roll: 7, go: r305 }
  - { roll: 8, go: r304 }
  - { roll: 9, go: r303 }
  - { roll: 10, go: r302 }
  - { roll: 11, go: r301 }
  - { roll: 12 or more, go: r300 }
