title: What predators do
dice: d6
rows:
  - { roll: 1-3, text: "You are the first meat in days.", go: p2 }
  - { roll: 4-6, text: "You might be worth it. There is no hurry to find out.", go: p4 }
