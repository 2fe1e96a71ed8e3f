title: The Vale
party: here
terrains:
  forest: T
  farmland: f
rows: |
  . T .
  T f f
  f f T
rivers:
  - name: Wend
    course: 0201/0302 0202/0302 0202/0303 0203/0303
