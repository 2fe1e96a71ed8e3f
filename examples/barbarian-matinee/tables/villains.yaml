title: Villains
dice: d6
columns:
  name: { type: text, hidden: true }
  lives: number
  column: number
  armour: covering
  spell: section
rows:
  - { roll: 1, name: Malgor the Flammable, lives: 5, column: 3, armour: chain, spell: s1, text: "This is the work of **Malgor the Flammable**, whose sleeves are a constant worry." }
  - { roll: 2, name: Queen Voltara, lives: 5, column: 2, armour: chain, spell: s2, text: "This is the work of **Queen Voltara**, whose lightning is scratched on to the film by hand." }
  - { roll: 3, name: Hypnos Rex, lives: 5, column: 2, armour: plate, spell: s3, text: "This is the work of **Hypnos Rex**, High Priest of the Snake, who has not blinked since the opening titles." }
  - { roll: 4, name: Zarn the Unseen, lives: 5, column: 2, armour: chain, spell: s4, text: "This is the work of **Zarn the Unseen**, the cheapest villain that money can buy." }
  - { roll: 5, name: Lord Miasma, lives: 5, column: 2, armour: leather, spell: s5, text: "This is the work of **Lord Miasma**, who can turn into a gas, and is tired of the jokes." }
  - { roll: 6, name: Yondor the Abrupt, lives: 5, column: 2, armour: plate, spell: s6, text: "This is the work of **Yondor the Abrupt**, master of space, time and the jump cut." }
