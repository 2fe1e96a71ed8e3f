# Expected values come from the PrinceCon equipment rules.

- name: Pack A holds everything, and leaves room for one weapon
  setup: race = man; calling = fighter
  start: "4"
  answers: ["A:"]
  expect: [count(gear) == 15, oil == 3, free_places == 1]
  closed: [Two-handed sword, Battle axe]

- name: Pack C holds C and D, and leaves room for three
  setup: race = man; calling = fighter
  start: "4"
  answers: ["C:"]
  expect: ["gear == [rope, torches, tinderbox, sacks, knapsack, rations, water]", free_places == 3]

- name: A weapon that needs two spaces counts as two
  setup: race = man; calling = fighter; pack = D
  start: "5"
  answers: [Halberd, Leave it plain]
  expect: [free_places == 2]

- name: Only one weapon can be carried in the hand, but a long bow is not
  setup: race = man; calling = fighter; pack = D
  start: "5"
  answers: [Pike, Leave it plain]
  offers: [Long bow]
  closed: [Pole arm, Lance]

- name: A human mage may have the hand axe, dagger and staff
  setup: race = man; calling = mage; pack = D
  start: "5"
  offers: [Hand axe, Dagger, Staff]
  expect: [choices(mage) == 3]

- name: A cleric of Samwise may have only what is marked All
  setup: race = elf; calling = samwise; pack = D
  start: "5"
  offers: [Staff]
  expect: [choices(samwise) == 1]

- name: A hobbit needs both hands for a long sword, and may have no heavy crossbow
  setup: race = hobbit; calling = fighter; pack = D
  start: "5"
  offers: [Long sword, Light crossbow]
  closed: [Heavy crossbow]
  expect: [both_hands(long_sword), not both_hands(short_sword)]

- { name: Plate moves 6, setup: calling = fighter, start: "3", answers: [Plate], expect: [pace == 6] }
- { name: Chain moves 9, setup: calling = fighter, start: "3", answers: [Chain], expect: [pace == 9] }
- { name: Leather moves 12, setup: calling = fighter, start: "3", answers: [Leather], expect: [pace == 12] }
- { name: Robes move 12, setup: calling = fighter, start: "3", answers: [Robes], expect: [pace == 12] }

- name: A walk covers a move a minute, so chain wades 36 inches in four
  setup: you.suit = chain
  start: r11(36)
  dice: [2]
  expect: [seals == 1]

- name: In three it does not, and a lost card is a lost item
  setup: you.suit = chain; you.vigour = 9; you.health = 9; hand = [wand]
  start: r11(36)
  dice: [1, 1]
  expect: [seals == 0, not any(hand)]

- name: The rune cannot be traded, and only declared cards go in
  setup: calling = fighter
  start: "6"
  dice: [4, 1, 1]
  answers: [The wand, The dented horn, [Dented horn], campaign]
  expect: ["hand == [horn]", cards.rune.bound]
  reaches: ["10"]
