# Tam Fennimore, the salt train and the auction.

- name: Righting Dispatch puts Tam in your debt
  setup: here = 1113
  start: e128
  dice: [1]
  answers: [Get a pole]
  expect: [tam_obliged, hero.wounds == 1]

- name: Robbing Tam ends a partnership
  setup: here = 1113; tam_partner = true
  start: e047
  dice: [1]
  answers: [Mind the things]
  expect: [gold == 5, tam_wronged, not tam_partner, thefts == 1]

- name: Tam will not deal with someone who robbed him
  setup: here = 1113; tam_wronged = true; gold = 14
  start: e128
  dice: []
  answers: [Walk on]
  expect: [tam_wronged, gold == 14]

- name: A favour buys a share in the cart
  setup: here = 1113; tam_obliged = true; gold = 10
  start: e128
  dice: [2]
  answers: [Buy in]
  expect: [tam_partner, not tam_obliged, gold == 0]

- name: A favour may be a bosun's call
  start: e179
  dice: [3]
  answers: [Take something]
  expect: [has(whistle)]

- name: A favour may be the spare spoon
  start: e179
  dice: [4]
  answers: [Take something]
  expect: [has(spoon)]

- name: A bad quarter pays no dividend
  setup: here = 1113; tam_partner = true
  start: e128
  dice: [1, 2]
  expect: [gold == 0]

- name: A fair quarter pays 12
  setup: here = 1113; tam_partner = true
  start: e128
  dice: [2, 2]
  expect: [gold == 12]

- name: A good quarter pays 30
  setup: here = 1113; tam_partner = true
  start: e128
  dice: [6, 2]
  expect: [gold == 30]

- name: Tam buys possessions, but not the Stick
  setup: here = 1113; pack = [items.stick, items.tar, items.stone]
  start: e128
  dice: [4]
  answers: [Sell him a possession, Surgeon, Wish him good day]
  expect: [gold == 8, has(stick), not has(tar)]

- name: A quiet night on the salt train gains two hexes
  setup: here = 1111
  start: e129
  dice: [4]
  answers: [night guard, "1113"]
  expect: [here == 1113, gold == 2, provided]

- name: A debtor who is bought is free to refuse you
  setup: here = 1010; gold = 22; born_wit = 2
  start: e163
  dice: [3]
  answers: [Lot 1, Lot 2, Leave]
  expect: [gold == 0, size == 2, has_guide]

- name: The drivers may talk only of the feud
  setup: here = 1113; gold = 2
  start: e129
  dice: [2]
  answers: [gossip, Nothing more]
  expect: [gold == 0, not knows_lights]

- name: The drivers may warn you of the lights
  setup: here = 1113; gold = 2
  start: e129
  dice: [3]
  answers: [gossip, Nothing more]
  expect: [knows_lights]

- name: The drivers may have seen a chest, two hexes off
  setup: here = 1113; gold = 2
  start: e129
  dice: [5, 4]
  answers: [gossip, Nothing more]
  says: ["1115"]

- name: Tam will not buy what a way to win depends on
  setup: gold = 1; call take(hooter); call take(pin); call take(clean_bill)
  start: e128
  dice: [2]
  offers: [Wish him good day]
  closed: [Sell him a possession]
