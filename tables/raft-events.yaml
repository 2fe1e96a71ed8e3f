title: Events on a raft
dice: 2d6
rows:
  - { roll: 2, go: e125 }
  - { roll: 3, go: e126 }
  - { roll: 4, go: e018 }
  - { roll: 5, go: e129 }
  - { roll: 6, go: e127 }
  - { roll: 7, go: e128 }
  - { roll: 8, do: call r231(r232) }
  - { roll: 9, go: e051 }
  - { roll: 10, go: e094 }
  - { roll: 11, go: e091 }
  - { roll: 12, go: e126 }
