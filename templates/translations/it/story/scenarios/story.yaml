# «turnto test» gioca ciascuno di questi scenari, con i dadi e le scelte indicati.
- name: I fiammiferi riaccendono il faro, anche dopo l’onda peggiore
  dice: [6]
  answers: [guardiana, 3, 4, fiammifero]
  expect: [resistenza == 2]
  outcome: win
