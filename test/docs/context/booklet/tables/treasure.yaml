dice: d6
rows:
  - { roll: 1-6, text: Nothing. }
