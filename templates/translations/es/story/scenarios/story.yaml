# «turnto test» juega cada uno de estos casos, con los dados y las decisiones que se indican.
- name: Las cerillas encienden el faro, incluso tras la peor ola
  dice: [6]
  answers: [farera, 3, 4, cerilla]
  expect: [resistencia == 2]
  outcome: win
