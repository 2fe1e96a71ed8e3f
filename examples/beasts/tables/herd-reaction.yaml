title: What a herd does
dice: d6
rows:
  - { roll: 1-2, text: "One of them screams, and the ground starts to shake.", go: h2 }
  - { roll: 3-4, text: "There are calves, and you are too near them.", go: h4 }
  - { roll: 5-6, text: "Not a head turns.", go: h5 }
