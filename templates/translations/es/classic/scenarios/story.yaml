# «turnto test» juega cada uno de estos casos, con los dados y las decisiones que se indican.
- name: El libro de cuentas y el farol saldan la deuda
  setup: equipment += farol
  start: El desván
  dice: [1, 1] # hay suerte
  answers: [El foso, farol, Cebada]
  expect: [marked(cebada)]
  outcome: win
