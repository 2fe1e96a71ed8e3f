title: On the road
dice: d6
columns:
  name: { type: text, label: You meet }
  scene: { type: section, label: Turn to }
rows:
  - { roll: 1, name: Foul weather, scene: w1 }
  - { roll: 2, name: A cart in a ditch, scene: w2 }
  - { roll: 3, name: An enemy scout, scene: w3 }
  - { roll: 4, name: A gibbet, scene: w4 }
  - { roll: 5, name: A deserter, scene: w5 }
  - { roll: 6, name: Nobody at all, scene: w6 }
