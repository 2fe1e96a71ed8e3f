title: Treasure
heading: Code
across: { label: The roll of one die, heads: [1, 2, 3, 4, 5, 6], parts: { gold: number, find: finds } }
rows:
  - { key: 0, cells: [0, 0, 0, 0, 0, 0] }
  - { key: 1, cells: [0, 0, 1, 1, 2, 2] }
  - { key: 2, cells: [0, 1, 2, 2, 3, 4] }
  - { key: 4, cells: [2, 3, 4, 4, 5, 6] }
  - { key: 5, cells: [2, [3, A], 4, [6, A], 7, [8, A]] }
  - { key: 7, cells: [3, 4, 6, 8, 10, 11] }
  - { key: 10, cells: [6, 8, 9, 11, 12, 14] }
  - { key: 12, cells: [5, [9, C], [11, A], 12, [15, A], 20] }
  - { key: 15, cells: [10, 12, 14, 16, 18, 20] }
  - { key: 21, cells: [15, 18, 20, 22, 24, 27] }
  - { key: 25, cells: [[20, A], 22, [24, A], 26, [28, A], 30] }
  - { key: 30, cells: [23, 27, 29, 31, 33, 37] }
  - { key: 50, cells: [40, 45, 48, 52, 55, 60] }
  - { key: 60, cells: [[45, A], [50, C], 55, [60, B], [70, A], 80] }
  - { key: 70, cells: [55, 60, 65, 70, 80, 90] }
  - { key: 100, cells: [85, 90, 95, 100, 110, 120] }
  - { key: 110, cells: [[80, B], [90, C], [100, B], [110, A], [130, C], [150, A]] }
