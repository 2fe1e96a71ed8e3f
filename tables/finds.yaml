title: Possessions found
heading: Letter
across: { label: The roll of one die, heads: [1, 2, 3, 4, 5, 6], type: section }
rows:
  - { key: A, cells: [e180, e181, e182, e183, e184, e185] }
  - { key: B, cells: [e180, e186, e187, e188, e190, e193] }
  - { key: C, cells: [e186, e188, e189, e191, e192, e194] }
