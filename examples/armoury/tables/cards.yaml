title: Item cards
dice: d6
note: The items are ours. Charges are never counted off; they only set the chance of burnout.
columns:
  serial: { type: number, label: "No." }
  name: { type: text, label: Item }
  assay: text
  charges: number
  bound: { type: flag, hidden: true }
  power: { type: section, label: When used }
rows:
  - { key: wand, roll: 1, serial: 4417, name: wand of sparks, charges: 20, power: i1, assay: "Burns any opponent for one, two or three dice. The more dice, the likelier to burn out." }
  - { key: ring, roll: 2, serial: 2090, name: ring of mending, charges: 8, power: i2, assay: "Heals 1d6 + 2." }
  - { key: draught, roll: 3, serial: 7731, name: troll draught, power: i3, assay: "Heals 3d6. One use." }
  - { key: rune, roll: 4, serial: 1008, name: smith's rune, bound: yes, power: i4, assay: "Enchants a weapon for good. One use, and cannot be traded." }
  - { key: glass, roll: 5, serial: 5562, name: stopped hourglass, charges: 5, power: i5, assay: "Your opponent stands still for three turns." }
  - { key: horn, roll: 6, serial: 3146, name: dented horn, charges: 10, power: i6, assay: "Deafens any opponent for 2d6. Two previous owners." }
