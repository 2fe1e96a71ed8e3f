title: Extras and monsters
heading: Foe
note: These are ours. To hire a monster from another game, count its hit dice as lives, and pick a column by how alarming it looks.
columns:
  name: text
  lives: { type: number, default: 1 }
  column: number
  armour: covering
  attacks: { type: number, default: 1 }
  nature: { type: breed, default: person, label: Kind }
rows:
  - { key: drunk, name: drunk, column: 4, armour: bare }
  - { key: cultist, name: cultist, lives: 2, column: 4, armour: bare }
  - { key: pigman, name: pig-man, lives: 2, column: 4, armour: leather }
  - { key: legionary, name: doom trooper, column: 3, armour: chain }
  - { key: skeleton, name: skeleton, column: 3, armour: leather, nature: undead }
  - { key: iguana, name: enormous iguana, lives: 5, column: 3, armour: chain, attacks: 2, nature: animal }
  - { key: gorilla, name: pit gorilla, lives: 4, column: 2, armour: leather, nature: animal }
  - { key: ghost, name: ghost, column: 2, armour: magic, nature: undead }
  - { key: demon, name: rubber demon, lives: 3, column: 1, armour: leather, nature: monster }
