title: Callings
heading: Calling
note: The letters come from the weapon table, and a cleric of Samwise is held to what it marks "All". The other names are our guesses. The rest of this table is ours.
columns:
  name: text
  mark: { type: letter, label: Letter }
  vigour: { type: number, label: Health }
  skill: number
  wears: { type: list of suits, label: May wear }
  shield: flag
  declares: { type: number, label: Cards }
rows:
  - { key: fighter, name: Fighter, mark: F, vigour: 28, skill: 30, wears: [plate, chain, leather, robes], shield: yes, declares: 1 }
  - { key: mage, name: Mage, mark: M, vigour: 20, skill: 20, wears: [robes], declares: 3 }
  - { key: scout, name: Scout, mark: S, vigour: 26, skill: 35, wears: [leather, robes], declares: 2 }
  - { key: cleric, name: Cleric, mark: C, vigour: 26, skill: 25, wears: [plate, chain, leather, robes], shield: yes, declares: 2 }
  - { key: grove, name: Cleric of the Grove, mark: D, vigour: 28, skill: 30, wears: [leather, robes], shield: yes, declares: 2 }
  - { key: hunt, name: Cleric of the Hunt, mark: K, vigour: 26, skill: 30, wears: [chain, leather, robes], declares: 2 }
  - { key: lamp, name: Cleric of the Lamp, mark: L, vigour: 26, skill: 25, wears: [plate, chain, leather, robes], shield: yes, declares: 2 }
  - { key: samwise, name: Cleric of Samwise, mark: All, vigour: 32, skill: 25, wears: [chain, leather, robes], shield: yes, declares: 3 }
