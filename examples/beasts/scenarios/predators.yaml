# Expected values come from the article's predator table. A wolf has attack 55, damage d6 + 1 and health 8.

- name: A 3 is one predator, and a 4 on the reaction die stalks for d12 hours
  setup: animal = wolf
  start: p1
  dice: [3, 4, 12]
  expect: [heads == 1, patience == 12]
  outcome: waiting

- name: A 5 is two predators, and a 3 on the reaction die attacks
  setup: animal = wolf
  start: p1
  dice: [5, 3]
  reaches: [p2]
  expect: [heads == 2]
  outcome: waiting

- name: A 6 is three predators
  setup: animal = wolf
  start: p1
  dice: [6, 1]
  expect: [heads == 3]

- name: By day a 3 keeps them stalking, and 10 on the d100 brings another
  setup: animal = wolf; call r4(1); patience = 5
  start: p5
  answers: [Keep together]
  dice: [10, 3]
  avoids: [p2]
  expect: [heads == 2, patience == 4, hour == 1]

- name: At night the same 3 is an attack, and 11 brings nobody
  setup: animal = wolf; call r4(1); patience = 5; hour = 15
  start: p5
  answers: [Keep together]
  dice: [11, 3]
  reaches: [p2]
  expect: [heads == 1]

- name: By day a 5 sends them off
  setup: animal = wolf; call r4(1); patience = 5
  start: p5
  answers: [Keep together]
  dice: [50, 5]
  outcome: returned

- name: Running does not lose them
  setup: animal = wolf; call r4(1); patience = 5
  start: p5
  answers: [Run]
  dice: [50, 4]
  offers: [Keep together]
  outcome: waiting

- name: They leave when their hours are up
  setup: animal = wolf; call r4(1); patience = 1
  start: p5
  answers: [Keep together]
  dice: [50, 4]
  outcome: returned

- name: Faced, they fight on a 4
  setup: animal = wolf; call r4(1)
  start: p6
  dice: [4]
  reaches: [p2]

- name: Faced, they flee on a 5
  setup: animal = wolf; call r4(1)
  start: p6
  dice: [5]
  outcome: returned

- name: A wounded predator leaves on d6 x 10 per cent
  setup: animal = wolf; call r4(1); party = take(party, 1)
  start: p2
  answers: [Strike]
  dice: [99, 1, 2, 3, 30]
  expect: [heads == 0]
  outcome: returned

- name: One over that chance, it stays
  setup: animal = wolf; call r4(1); party = take(party, 1)
  start: p2
  answers: [Strike]
  dice: [99, 1, 2, 3, 31]
  expect: [heads == 1]
  outcome: waiting

- name: A felled carrier is taken on d10 x 10 per cent, and luck drops her
  setup: animal = wolf; call r4(1); party = take(party, 1); party[1].health = 2
  start: p2
  answers: [Strike]
  dice: [1, 1, 10, 100, 40]
  reaches: [p3]
  expect: [heads == 0, "not party[1].dead"]

- name: With everyone down, 3 is eaten and 4 is dragged off with a luck roll
  setup: |
    animal = wolf
    call r4(1)
    for each one in party: one.health = 0
  start: p2
  dice: [3, 4, 31, 6, 65]
  expect: ["party[1].dead", "party[2].dead", "not party[3].dead"]
  outcome: returned
