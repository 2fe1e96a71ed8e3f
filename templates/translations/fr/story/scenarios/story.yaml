# « turnto test » joue chacun de ces scénarios, avec les dés et les choix indiqués.
- name: Les allumettes rallument le phare, même après la pire des vagues
  dice: [6]
  answers: [gardienne, 3, 4, allumette]
  expect: [endurance == 2]
  outcome: win
