rows:
  - key: A
