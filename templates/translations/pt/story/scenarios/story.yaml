# “turnto test” joga cada um destes cenários, com os dados e as escolhas indicados.
- name: Os fósforos acendem o farol, mesmo depois da pior onda
  dice: [6]
  answers: [faroleira, 3, 4, fósforo]
  expect: [energia == 2]
  outcome: win
