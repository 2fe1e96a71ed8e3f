title: Companions
heading: Companion
columns:
  name: text
  lives: number
  column: number
  armour: { type: covering, default: bare }
  range: { type: number, hidden: true }
  shielded: { type: flag, hidden: true }
  knacks: { type: list of skills, label: Skills }
  notes: text
rows:
  - { key: amazon, name: Amazon Warrior, lives: 6, column: 2, range: 200, knacks: [intimidate], notes: "Sword and bow. Can actually fence." }
  - { key: charmer, name: Charming Warrior, lives: 6, column: 2, shielded: true, knacks: [wooing], notes: "Sword, shield and teeth." }
  - { key: outlaw, name: Cunning Outlaw, lives: 6, column: 3, range: 200, knacks: [skullduggery], notes: "Sword and bow. Accent varies." }
  - { key: peasant, name: Feisty Peasant, lives: 3, column: 4, notes: "Club. Carries things, and on 4 or more points out the obvious." }
  - { key: wizard, name: Hedge Wizard, lives: 3, column: 4, knacks: [scholar], notes: "Staff. Senses what is hidden, and spoils a spell on 4 or more." }
  - { key: holy, name: Holy Man, lives: 3, column: 3, armour: chain, notes: "Mace. On 3 or more the undead keep their distance." }
  - { key: thief, name: Wily Thief, lives: 3, column: 3, knacks: [reflexes, eyes, skullduggery], notes: "Dagger. Has your watch." }
  - { key: youth, name: Young Barbarian, lives: 6, column: 3, knacks: [cunning, strength], notes: "Axe. The producer's nephew." }
