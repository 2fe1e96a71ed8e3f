title: Packs
heading: Pack
columns:
  name: { type: text, hidden: true }
  places: { type: number, label: Places for weapons }
rows:
  - { key: A, name: A, places: 1 }
  - { key: B, name: B, places: 2 }
  - { key: C, name: C, places: 3 }
  - { key: D, name: D, places: 4 }
