title: Kinds of battle
dice: d6
columns:
  name: { type: text, label: Battle }
  strength: number
  loot: number
  ambush: { type: flag, hidden: true }
  remark: { type: text, label: Notes }
rows:
  - { roll: 1, name: An ambush, ambush: yes, remark: "You get no volley, and they strike once before the first round." }
  - { roll: 2, name: A straggling patrol, strength: -10, loot: -2, remark: "Fewer of them, with less to take." }
  - { roll: 3-4, name: A stand-up fight, remark: "Both sides saw it coming." }
  - { roll: 5, name: A loaded wagon, strength: 5, loot: 4, remark: "Well guarded, for a reason." }
  - { roll: 6, name: Their own camp, strength: 12, loot: 8, remark: "All of them, and all that they have stolen." }
