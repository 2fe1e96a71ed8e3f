# «turnto test» gioca ciascuno di questi scenari, con i dadi e le scelte indicati.
- name: Il registro e la lanterna saldano il debito
  setup: equipment += lanterna
  start: Il solaio
  dice: [1, 1] # la fortuna aiuta
  answers: [La fossa, lanterna, Orzo]
  expect: [marked(orzo)]
  outcome: win
