title: Dangers
dice: d6
columns:
  name: { type: text, label: Danger }
  scene: { type: section, label: Turn to }
rows:
  - { roll: 1, name: The Swamp of No Return, scene: 20 }
  - { roll: 2, name: The thunder lizard, scene: 21 }
  - { roll: 3, name: The Field of Bones, scene: 22 }
  - { roll: 4, name: Ambush Gulch, scene: 23 }
  - { roll: 5, name: The rope bridge, scene: 24 }
  - { roll: 6, name: Quicksand, scene: 25 }
