columns: { lost: number }
rows:
  - { key: farmland, lost: 10 }
  - { key: forest, lost: 8 }
  - { key: river, lost: 8 }
