# Expected values come from the article's herd table. Maud has luck 40, jump 30 and ride 70.

- name: A herd is d20 + 20 strong, and ignores you on a 5
  setup: animal = elk
  start: h1
  dice: [7, 5]
  says: [27 head]
  answers: [Let them pass]
  outcome: returned

- name: A 2 is a stampede of d3 + 1 animals for each carrier
  setup: animal = elk; party = take(party, 1)
  start: h1
  dice: [1, 2, 3, 1, 1, 1, 1]
  says: [4 elk]
  outcome: returned

- name: On foot, failed luck and a failed jump mean one exchange of blows
  setup: animal = elk
  start: h3(party[1])
  dice: [41, 31, 45, 4, 99]
  expect: ["party[1].health == 5"]
  outcome: returned

- name: Mounted, the same roll is made against riding
  setup: animal = elk; mounted = true
  start: h3(party[1])
  dice: [41, 31]
  expect: ["party[1].health == 9"]

- name: A fumble is a fall
  setup: animal = elk
  start: h3(party[1])
  dice: [41, 96, 65, 2]
  says: [falls flat]
  expect: ["party[1].health == 7"]

- name: A 4 sends d3 animals against you
  setup: animal = elk
  start: h1
  dice: [1, 4, 3]
  expect: [heads == 3]
  outcome: waiting

- name: The chance of rejoining the herd grows by 10 each round
  setup: animal = elk; party = take(party, 1)
  start: h4
  answers: [Fend, Fend, Fend]
  dice: [1, 99, 11, 99, 21, 99, 30]
  expect: [round == 3, heads == 0]
  outcome: returned

- name: A wounded animal leaves on d10 x 10 per cent
  setup: animal = elk; party = take(party, 1)
  start: h4
  answers: [Strike]
  dice: [1, 99, 1, 1, 9, 90]
  outcome: returned

- name: Each animal shot at may rouse the herd, and a 4 sends d3 + 1
  setup: animal = elk
  start: h6
  answers: [2]
  dice: [60, 61, 2, 21, 7, 70, 4, 3]
  expect: [heads == 4, food == 9]

- name: A roused herd stampedes on a 3
  setup: animal = elk
  start: h7
  dice: [3]
  skip: [h2]
  avoids: [h4]
  outcome: returned
