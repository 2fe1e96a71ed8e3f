title: Scores to hit
heading: Target wears
note: "Column 1 is for barbarian lords and demons, 2 for experts and monsters, 3 for the skilled and for beasts, and 4 for the unskilled. There is nothing worse than 5. Where there are two figures, you must make both, with two rolls. Columns 2 to 5 are ours."
across: { label: Column, heads: [1, 2, 3, 4, 5], between: ", then ", parts: { score: number, again: number } }
rows:
  - { key: bare, name: skin, cells: [2, 3, 4, 5, 6] }
  - { key: leather, name: leather or hide, cells: [3, 4, 5, 6, [6, 3]] }
  - { key: chain, name: mail or scales, cells: [4, 5, 6, [6, 3], [6, 4]] }
  - { key: plate, name: plate, cells: [5, 6, [6, 3], [6, 4], [6, 5]] }
  - { key: magic, name: magic or mist, cells: [6, [6, 3], [6, 4], [6, 5], [6, 6]] }
columns:
  name: text
