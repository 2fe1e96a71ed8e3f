- name: "Combat: 10 + 6 - 8 is one wound, and so is 7 + 8 - 6 - 1"
  setup: |
    let dwarf = new character(name: "Dwarf", skill: 6, endurance: 7)
    foes += dwarf
    hero.wounds = 1
  start: r220
  dice: [4, 6, 3, 4, 1, 2, 4]
  answers: [Strike, Flee]
  expect: [hero.wounds == 2, dwarf.wounds == 1, result == escaped]

- name: "Combat: a badly hurt target adds 2, so 8 + 2 + 2 is two wounds"
  setup: 'foes += new character(name: "Dwarf", skill: 6, endurance: 7, wounds: 5)'
  start: r220
  dice: [1, 1, 4, 4]
  answers: [Strike]
  expect: [result == won, hero.wounds == 0]

- name: "River: lost at the crossing, you stay on your own bank"
  start: r205d
  dice: [4, 4]
  answers: ["0302"]
  expect: [here == 0202, not across]

- name: "River: lost beyond it, you are over the river in the same hex"
  start: r205d
  dice: [3, 4, 5, 5]
  answers: ["0302"]
  expect: [here == 0202, across]

- name: "River: once over, any hex on that bank needs no crossing"
  setup: across = true
  start: r205d
  dice: [3, 4]
  answers: ["0303"]
  expect: [here == 0303, not across]

- name: "Meal: the unfed follower deserts on 7 - 3, and stays on 6 - 3"
  setup: |
    let ash = new character(name: "Ash")
    let elm = new character(name: "Elm")
    party += [ash, elm]
    food = 1
  start: r215
  dice: [3, 4, 3, 3]
  expect: [food == 0, hero.hunger == 0, "party == [hero, elm]", elm.hunger == 1]
  says: [Ash deserts]

- name: "Share: the follower takes half of 9, rounded down"
  setup: 'call r331(new character(name: "Ash"))'
  start: r209
  dice: [6, 6]
  answers: [Share]
  expect: [gold == 5, count(party) == 2]

- name: "Share: refused, the follower leaves"
  setup: 'call r331(new character(name: "Ash"))'
  start: r209
  dice: [6, 6]
  answers: [Refuse]
  expect: [gold == 9, count(party) == 1]

- name: "News: the hex remembers a 5, so that 10 makes 11 there"
  setup: food = 9
  dice: [2, 3, 5, 5]
  answers: [Seek news, Seek news]
  expect: [gold == 9, modifiers(gossip) == 1]

- name: "News: the bonus does not stack, and does not travel"
  setup: food = 9
  dice: [2, 3, 2, 2, 1, 1, 5, 5]
  answers: [Seek news, Seek news, Travel, "0203", Seek news]
  expect: [gold == 0, modifiers(gossip) == 0]

- name: "Event: a failed bluff comes back with Evade spent"
  start: e001
  dice: [1, 4]
  answers: [Evade]
  outcome: waiting
  offers: [Talk, Fight]
  closed: [Evade]

- name: "Event: after a failed bluff, talking still knows the stranger"
  start: e001
  dice: [1, 4, 2]
  answers: [Evade, Talk]
  expect: [result == passed, 'last(party).name == "Ash"']
