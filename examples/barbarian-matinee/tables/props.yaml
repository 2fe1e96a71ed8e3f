title: Props
heading: Prop
columns:
  name: text
  weapon: { type: flag, default: true, hidden: true }
  range: { type: number, label: Yards }
  trick: { type: flourish, hidden: true }
  use: { type: text, label: What it is for }
rows:
  - { key: axe, name: axe, trick: behead, use: "A double six beheads. Doors give way on 3 or more." }
  - { key: bow, name: bow, range: 200, trick: pin, use: "A double six nails the foe to the scenery." }
  - { key: broadsword, name: broadsword, trick: behead, use: "A double six beheads. Rings like a bell even when drawn from leather." }
  - { key: bikini, name: mail bikini, weapon: false, use: "Every hit on you lands on the bikini if you roll 4 or more. One size." }
  - { key: chakram, name: chakram, range: 50, trick: behead, use: "A quoit with an edge. A double six beheads." }
  - { key: guillotine, name: flying guillotine, range: 5, trick: behead, use: "A hatbox on a chain, left by another film. A double six beheads." }
  - { key: francisca, name: francisca, range: 10, use: "A throwing axe. Historically accurate, so it does nothing special." }
  - { key: helmet, name: helmet, weapon: false, use: "Breaks in place of you, once. Horned, winged or plumed, to taste." }
  - { key: maul, name: maul, trick: flatten, use: "A double six lays the foe out. Doors give way on 2 or more." }
  - { key: shield, name: shield, weapon: false, use: "Breaks in place of you, once. Says PROPERTY OF CATERING on the back." }
  - { key: spear, name: spear, range: 10, trick: impale, use: "A double six goes right through, for a second life." }
