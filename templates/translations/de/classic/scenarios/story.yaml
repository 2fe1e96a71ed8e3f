# „turnto test“ spielt jedes dieser Szenarien mit den angegebenen Würfen und Entscheidungen durch.
- name: Rechnungsbuch und Laterne begleichen die Schuld
  setup: equipment += laterne
  start: Dachboden
  dice: [1, 1] # Glück gehabt
  answers: [Radgrube, Laterne, Gerste]
  expect: [marked(gerste)]
  outcome: win
