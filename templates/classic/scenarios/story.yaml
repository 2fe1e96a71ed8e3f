# "turnto test" plays each of these, with the dice and the choices given.
- name: The ledger and the lantern settle the debt
  setup: equipment += lantern
  start: the-loft
  dice: [1, 1] # Lucky
  answers: [the-wheel-pit, lantern, Barley]
  expect: [marked(barley)]
  outcome: win
