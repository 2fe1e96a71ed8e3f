# Expected values come from the article's table for other creatures.

- { name: A 4 is one creature and a 2 attacks, setup: animal = ape, start: c1, dice: [4, 2], reaches: [c2], expect: [heads == 1] }
- { name: A 7 is two and a 3 follows for d6 hours, setup: animal = ape, start: c1, dice: [7, 3, 6], reaches: [c4], expect: [heads == 2] }
- { name: An 8 is three, setup: animal = ape, start: c1, dice: [8, 1], expect: [heads == 3] }
- { name: A 10 is four, setup: animal = ape, start: c1, dice: [10, 1], expect: [heads == 4] }

- name: Following, 6 trails on and 7 wanders off
  setup: animal = ape; call r4(1); patience = 4
  start: c4
  answers: [Walk on, Walk on]
  dice: [6, 7]
  expect: [hour == 2]
  outcome: returned

- name: Following, 2 attacks, and evading makes no difference
  setup: animal = ape; call r4(1); patience = 4
  start: c4
  answers: [Hurry]
  dice: [2]
  reaches: [c2]

- name: Following, 3 begs for d3 food each, and a full meal ends it
  setup: animal = ape; call r4(2); patience = 4
  start: c4
  answers: [Walk on, 5]
  dice: [3, 2, 3]
  expect: [food == 1]
  outcome: returned

- name: Three food short is a 30 per cent chance of attack
  setup: animal = ape; call r4(2); patience = 4
  start: c5
  answers: [2]
  dice: [2, 3, 30]
  reaches: [c2]

- name: On 31 they follow for another hour
  setup: animal = ape; call r4(2); patience = 4
  start: c5
  answers: [2]
  dice: [2, 3, 31]
  reaches: [c4]
  avoids: [c2]

- { name: Approached they attack on 2, setup: animal = ape; call r4(1), start: c6, dice: [2], reaches: [c2] }
- { name: Approached they beg on 4, setup: animal = ape; call r4(1), start: c6, dice: [4, 1], reaches: [c5] }
- { name: Approached they leave on 5, setup: animal = ape; call r4(1), start: c6, dice: [5], outcome: returned }

- name: A wounded creature leaves on d8 x 10 per cent
  setup: animal = ape; call r4(1); party = take(party, 1)
  start: c2
  answers: [Strike]
  dice: [99, 1, 1, 8, 80]
  outcome: returned

- name: A senseless carrier who fails her luck is killed
  setup: animal = ape; call r4(1); party = take(party, 1); party[1].health = 1
  start: c2
  answers: [Strike]
  dice: [1, 1, 41]
  expect: ["party[1].dead"]

- name: With luck she is ignored, and the creature leaves
  setup: animal = ape; call r4(1); party = take(party, 1); party[1].health = 1
  start: c2
  answers: [Strike]
  dice: [1, 1, 40]
  expect: ["not party[1].dead"]
  outcome: returned
