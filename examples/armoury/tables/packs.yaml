title: Packs
heading: Pack
columns:
  name: { type: text, hidden: true }
  places: { type: number, label: Places for weapons }
  pass: { type: number, label: Seals to pass (ours) }
rows:
  - { key: A, name: A, places: 1, pass: 8 }
  - { key: B, name: B, places: 2, pass: 7 }
  - { key: C, name: C, places: 3, pass: 6 }
  - { key: D, name: D, places: 4, pass: 5 }
