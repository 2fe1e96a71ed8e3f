title: Lieutenants
dice: d6
columns:
  name: { type: text, hidden: true }
  lives: number
  column: number
  armour: covering
  attacks: { type: number, default: 1 }
  nature: { type: breed, default: person, label: Kind }
rows:
  - { roll: 1, name: Big Ulf, lives: 6, column: 2, armour: bare, text: "The dirty work is done by **Big Ulf**, a wrestler, who has been told that it is all real." }
  - { roll: 2, name: The Black Knight, lives: 3, column: 2, armour: plate, text: "The dirty work is done by **the Black Knight**, who never lifts his visor, because he is also playing the innkeeper." }
  - { roll: 3, name: Scorpia, lives: 4, column: 2, armour: leather, attacks: 2, text: "The dirty work is done by **Scorpia**, who has two whips and all the good lines." }
  - { roll: 4, name: General Bones, lives: 4, column: 2, armour: chain, nature: undead, text: "The dirty work is done by **General Bones**, who is dead, but under contract." }
  - { roll: 5, name: Mister Tibbs, lives: 5, column: 3, armour: leather, attacks: 2, nature: animal, text: "The dirty work is done by **Mister Tibbs**, a sabre-toothed tiger. The teeth are on elastic." }
  - { roll: 6, name: Throg, lives: 4, column: 1, armour: bare, text: "The dirty work is done by **Throg**, your evil twin. You will only ever see the back of his head." }
