title: Armour
heading: Armour
note: A move is the inches that you can run in a round, or walk in a minute. Out of doors, an inch stands for ten yards. Robes count as no armour.
columns:
  name: text
  move: number
rows:
  - { key: plate, name: plate, move: 6 }
  - { key: chain, name: chain, move: 9 }
  - { key: leather, name: leather, move: 12 }
  - { key: robes, name: robes, move: 12 }
