# Places that stay on the map. The hero has wit 2 unless the setup says otherwise.

- name: The sixth Door takes offerings
  setup: |
    here = 1113
    known = here
    gold = 21
    call e044
    announce dawn
  start: r203a
  answers: [Give 20]
  dice: []
  expect: [here.site == temple, "modifiers(offering) == 1"]
  outcome: waiting
  offers: [Make an offering]

- name: No Door is built north of the Hem
  setup: |
    here = 0401
    gold = 20
  start: e044
  answers: [Eat it]
  dice: []
  expect: [here.site == none, provided]
  outcome: returned

- name: The fair has a donkey, a wrestler and a dip
  setup: |
    gold = 20
  start: e046
  answers: [donkey, Wrestle, lucky dip, Leave]
  dice: [3, 3, 4]
  expect: [gold == 12, has_mounts]
  outcome: returned

- name: The Kraken may win, and the dip hold tar
  setup: |
    gold = 9
  start: e046
  answers: [Wrestle, lucky dip, Leave]
  dice: [3, 4, 5]
  expect: [gold == 0, hero.wounds == 1]
  reaches: [e180]
  skip: [e180]
  outcome: returned

- name: The dip may hold a compass
  setup: |
    gold = 6
  start: e046
  answers: [lucky dip, Leave]
  dice: [6]
  reaches: [e185]
  skip: [e185]
  outcome: returned

- name: The fair's stalls are shut for a week
  setup: |
    here = 1113
    known = here
    hero.wounds = 1
    call e046
    day += 6
  start: r203a
  answers: [Leave, Visit the tide fair]
  dice: []
  expect: [hero.wounds == 0]
  avoids: [e046]
  outcome: returned

- name: Then they open again
  setup: |
    here = 1113
    known = here
    hero.wounds = 1
    call e046
    day += 7
  start: r203a
  answers: [Leave, Visit the tide fair, Leave]
  dice: []
  reaches: [e046]
  outcome: returned

- name: The packet may hold, and give up her mails
  setup: |
    here = 1113
  start: e064
  answers: [Go straight, Open it]
  dice: [1, 4, 6, 1]
  expect: [gold == 23, here.wreck_picked]
  outcome: returned

- name: The packet may fall in
  setup: |
    here = 1113
  start: e064a
  answers: [Go straight]
  dice: [3]
  expect: [hero.wounds == 3, here.wreck_picked]
  outcome: returned

- name: A marked packet can be searched safely
  setup: |
    here = 1113
    known = here
    call e064a
  start: r203a
  answers: [Mark the place, Visit the packet, Slit]
  dice: [4]
  expect: [gold == 4, hero.wounds == 0]
  outcome: returned

- name: The lobster's claw forbids flight
  setup: |
    here = 1113
  start: e064
  answers: [Go down]
  dice: [3, 6, 3, 4]
  expect: [cornered, hero.wounds == 1]
  outcome: waiting
  closed: [Flee]

- name: The haulers give a call
  setup: |
    here = 1113
  start: e064
  answers: [Haul with]
  dice: [5, 1]
  expect: [idle == 1]
  reaches: [e187]
  skip: [e187]
  outcome: returned

- name: Or a waistcoat
  setup: |
    here = 1113
  start: e064c
  answers: [Haul with]
  dice: [3]
  reaches: [e186]
  skip: [e186]
  outcome: returned

- name: Or a glass
  setup: |
    here = 1113
  start: e064c
  answers: [Haul with]
  dice: [5]
  reaches: [e189]
  skip: [e189]
  outcome: returned

- name: Erratum is a cheap town
  setup: |
    here = 1113
  start: e065
  answers: [Swear]
  dice: []
  expect: [here.site == town, "price(4) == 2", guest]
  outcome: returned

- name: Erratum can be sold, once, in another town
  setup: |
    here = 1113
    call e065
    announce dawn
    here = 1010
    known = here
    gold = 1
  start: r203a
  answers: [Swear, Sell Erratum]
  dice: []
  expect: [gold == 51, erratum.banned, "modifiers(audience) == -1"]
  outcome: waiting

- name: Tide tables carry the party on the seventh day
  setup: |
    here = 1113
    known = here
    gold = 12
    call e068
    day = 14
  start: r203a
  answers: [Buy the tide, Leave, Catch the tide, "1115"]
  dice: []
  expect: [here == 1115]
  outcome: returned

- name: But on no other
  setup: |
    here = 1113
    known = here
    gold = 12
    call e068
    day = 15
  start: r203a
  answers: [Buy the tide, Leave]
  dice: []
  outcome: waiting
  closed: [Catch the tide]

- name: The returns are paid for in the nearest town
  setup: |
    here = 0916
    call e068
    here = 0917
  start: r204g
  answers: [Offer to carry, Leave]
  dice: []
  expect: [gold == 10]
  outcome: returned

- name: A pension can be claimed
  start: e068
  answers: [Claim, Leave]
  dice: [1]
  expect: [thefts == 0]
  says: [coupons]
  outcome: returned

- name: A false claim is fined
  setup: |
    gold = 8
  start: e068
  answers: [Claim, Leave]
  dice: [2]
  expect: [gold == 3, thefts == 1]
  outcome: returned

- name: Sitting for the carver costs a day
  setup: |
    here = 1113
  start: e165
  answers: [Sit for her]
  dice: []
  expect: [idle == 1, "modifiers(audience) == 1"]
  outcome: returned

- name: The carver pays two gold a day
  setup: |
    here = 1113
    known = here
    call e165
    day += 12
  start: r203a
  answers: [Sit for her, Visit the carver]
  dice: []
  expect: [gold == 24, "modifiers(audience) == 1"]
  outcome: returned
