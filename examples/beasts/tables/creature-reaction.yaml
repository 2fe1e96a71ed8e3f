title: What other creatures do
dice: d6
rows:
  - { roll: 1-2, text: "This is their ground, and you are on it.", go: c2 }
  - { roll: 3-6, text: "They have smelt your bags.", go: c3 }
