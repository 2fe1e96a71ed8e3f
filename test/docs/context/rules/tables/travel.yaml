columns: { lost: number }
rows:
  - { key: forest, lost: 8 }
