rows:
  - { key: lantern }
  - { key: flint }
