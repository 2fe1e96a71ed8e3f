# « turnto test » joue chacun de ces scénarios, avec les dés et les choix indiqués.
- name: Le registre et la lanterne règlent la dette
  setup: equipment += lanterne
  start: Le grenier
  dice: [1, 1] # la Chance vous sourit
  answers: [La fosse, lanterne, Orge]
  expect: [marked(orge)]
  outcome: win
