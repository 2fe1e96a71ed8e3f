# The hero has SKILL 9, STAMINA 20, LUCK 8 and 2 Provisions.
- name: No score rises above its start
  start: change(3)
  expect: [skill == 9, stamina == 20, luck == 8]
- name: A raised Initial score is the new limit
  setup: initial_skill += 1
  start: change(3)
  expect: [skill == 10]
- name: STAMINA lost outside a fight kills too
  setup: stamina = 3
  start: change(-3)
  outcome: loss

- name: A roll equal to LUCK is lucky, and costs 1
  start: luck-test
  dice: [4, 4]
  expect: [result == "lucky", luck == 7]
- name: A roll above LUCK is unlucky, and costs 1 too
  start: luck-test
  dice: [4, 5]
  expect: [result == "unlucky", luck == 7]
- name: LUCK stops at 0
  setup: luck = 0
  start: luck-test
  dice: [1, 1]
  expect: [result == "unlucky", luck == 0]
- name: Adding 2 makes a 7 unlucky
  start: hard-luck
  dice: [3, 4]
  expect: [result == "unlucky"]
- name: A roll equal to SKILL passes, and costs nothing
  start: skill-test
  dice: [4, 5]
  expect: [result == "passed", skill == 9]
- name: A roll above SKILL fails
  start: skill-test
  dice: [5, 5]
  expect: [result == "failed"]
- name: Taking 2 lets an 11 pass
  start: easy-skill
  dice: [5, 6]
  expect: [result == "passed"]
- name: Four dice equal to STAMINA pass
  start: stamina-test
  dice: [5, 5, 5, 5]
  expect: [result == "passed", stamina == 20]
- name: Four dice above STAMINA fail
  start: stamina-test
  dice: [5, 5, 5, 6]
  expect: [result == "failed"]

- name: A meal gives back 4
  setup: stamina = 10
  start: fork
  answers: [Eat, left]
  expect: [stamina == 14, provisions == 1]
- name: A meal stops at the Initial score, and no more is offered
  setup: stamina = 19
  start: fork
  answers: [Eat]
  closed: [Eat]
  expect: [stamina == 20, provisions == 1]
  outcome: waiting
- name: There is no meal without Provisions
  setup: stamina = 5
  start: fork
  answers: [Eat, Eat]
  closed: [Eat]
  expect: [stamina == 13, provisions == 0]
  outcome: waiting
- name: The hero can eat just before a fight
  setup: stamina = 10
  start: duel
  dice: [3, 3, 3, 3, 3, 3, 3, 3]
  answers: [Eat]
  expect: [stamina == 14]
- name: A remedy is used up
  setup: stamina = 10; equipment += [balm, tonic]
  start: fork
  answers: [Use a remedy, balm]
  offers: [Use a tonic]
  expect: [stamina == 16, not has(balm)]
  outcome: waiting
