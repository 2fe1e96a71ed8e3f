# With the poker, the weakest hero adds 8 to two dice. In a round, the hero's dice come first.
- name: The weakest hero reaches the first of March
  setup: initial_skill = 7; skill = 7; initial_stamina = 14; stamina = 14; initial_luck = 7; luck = 7
  dice: [
      3, 3, 3, 3, # Awake through the soft place
      1, 1, 6, 6, 4, 4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3, # One bite from the cold snap: 11, and a meal makes it 14
      4, 4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3, # Slack
      1, 1, 6, 6, 1, 1, 6, 6, 4, 4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3, # Nutty: 10, then sausages and a pasty
      1, 1, 6, 6, 4, 4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3, # The damp: 12, and a meal is spoilt
      6, 6, # Unlucky at the bridge: 9, and Cook makes it 14
      3, 3, 4, 4, 3, 3, 2, 2, 4, 4, 3, 3, # The eavesdropper misses, and falls to a lucky blow and a plain one
      4, 4, 6, 6, 3, 3, 4, 4, 6, 6, 3, 3, # Regret strikes twice while Resolution is beaten: 10
      4, 4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3,
    ]
  answers: [
      Potion of Stamina, three-rules, Wren, the-market-square, alderman-gault, no-thank-you, the-market-square,
      pinch-and-daughter, poker, lantern, honey, salt, the-market-square, the-first-milestone,
      hagg-wood, a-meal-for-six, the-soft-place, wading, smoke-and-crag, the-woman-on-the-roof, clover, tansy,
      twenty-five-paces, the-foot-of-the-crag, out-of-the-wood, the-cold-snap, Eat,
      the-toll-house, the-coal-hole, the-ivy, hinges, the-agreement, staff, the-parting-of-the-ways,
      the-committee, carried, rising-damp, the-north-wind, the-other-way,
      the-gates, the-stable-yard, grit, jack, the-servants-passage, the-pantry, the-household-book, breakages,
      the-servants-passage, the-kitchen, something-hot, the-servants-passage, the-eavesdropper, strike harder,
      the-terrace, the-statue-walk, Behind the hare, the-great-frost, the-ox, the-sleeper, the-second-note, spring,
      both-boots, the-label, firn, the-tower-door, off-duty, january, Resolution, Resolution, the-stair,
      mr-drift, The proper answer, a-situation, madam, the-twenty-eighth, the-incoming-tenant, daisies,
      the-keys, madam-rang, going-down, read-everything, distraint, the-first-of-march,
    ]
  expect: [skill == 7, stamina == 10, luck == 7, provisions == 3, gold == 4]
  reaches: [the-first-of-march]
  outcome: win
