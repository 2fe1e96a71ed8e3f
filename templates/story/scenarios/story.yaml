# "turnto test" plays each of these, with the dice and the choices given.
- name: The matches light the lamp, even after the worst wave
  dice: [6]
  answers: [cottage, Wade, 4, match]
  expect: [stamina == 2]
  outcome: win
