# „turnto test“ spielt jedes dieser Szenarien mit den angegebenen Würfen und Entscheidungen durch.
- name: Die Streichhölzer entzünden die Lampe, selbst nach der schlimmsten Welle
  dice: [6]
  answers: [Wärterin, 3, 4, Streichholz]
  expect: [ausdauer == 2]
  outcome: win
