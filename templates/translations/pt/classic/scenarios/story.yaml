# “turnto test” joga cada um destes cenários, com os dados e as escolhas indicados.
- name: O livro de contas e a lanterna saldam a dívida
  setup: equipment += lanterna
  start: O sótão
  dice: [1, 1] # teve sorte
  answers: [O poço da roda, lanterna, Cevada]
  expect: [marked(cevada)]
  outcome: win
