title: Opponents
heading: Opponent
note: All ours. An opponent with no weapon uses the line for tooth and claw, has no reach, and does the damage given here.
columns:
  name: text
  vigour: { type: number, label: Health }
  skill: number
  suit: { type: suits, label: Armour }
  shield: flag
  large: flag
  move: number
  weapon: weapons
  sidearm: { type: weapons, hidden: true }
  bite: { type: dice, label: Damage }
  were: { type: flag, hidden: true }
  rider: { type: flag, hidden: true }
rows:
  - { key: arbalist, name: the arbalist, vigour: 8, skill: 15, suit: leather, move: 12, weapon: heavy_crossbow, sidearm: dagger }
  - { key: boar, name: the boar, vigour: 13, skill: 20, suit: leather, large: yes, move: 12, bite: 2d4 }
  - { key: wererat, name: the wererat, vigour: 8, skill: 20, suit: robes, move: 12, bite: d6, were: yes }
  - { key: knight, name: the knight, vigour: 11, skill: 20, suit: plate, shield: yes, move: 18, weapon: lance, sidearm: mace, rider: yes }
  - { key: ogre, name: the ogre, vigour: 20, skill: 15, suit: chain, large: yes, move: 9, weapon: great_sword }
