# The hero has a club and 10 gold, and can carry 3.
- name: An item is taken
  start: find(net)
  says: [You take a net.]
  expect: [has(net), has(club), load == 2]
- name: There are never two of one item
  start: find(club)
  expect: [load == 1]
- name: A fourth item means leaving one
  setup: equipment += [net, horn]
  start: find(shield)
  answers: [net]
  expect: [has(shield), not has(net), load == 3]
- name: The new item can be the one that is left
  setup: equipment += [net, horn]
  start: find(shield)
  answers: [shield]
  expect: [not has(shield), load == 3]
- name: A large item can cost two
  setup: equipment += [net, horn]
  start: find(ladder)
  answers: [net, horn]
  expect: [has(ladder), has(club), load == 3]
- name: An item of size 0 fits a full pack
  setup: equipment += [net, horn]
  start: find(ring)
  expect: [count(equipment) == 4, load == 3]
- name: Neither a fixed item nor one that takes no room is offered to be left
  setup: equipment += [net, horn, ring]
  start: find(collar)
  offers: [club, net, horn]
  closed: [collar, ring]
  outcome: waiting
- name: Food becomes Provisions, and takes no room
  setup: equipment += [net, horn]
  start: find(loaf)
  expect: [provisions == 4, not has(loaf), load == 3]

- name: A named item is lost
  start: theft
  expect: [load == 0]
- name: Losing what you lack changes nothing
  setup: equipment = [net]
  start: theft
  expect: [has(net)]
- name: The player chooses two items to lose
  setup: equipment += [net, horn]
  start: toll
  answers: [club, horn]
  expect: ["equipment == [net]"]
- name: With too few items to lose, all go but the fixed
  setup: equipment += collar
  start: toll
  expect: ["equipment == [collar]"]
- name: Losing everything leaves gold, food and what is fixed
  setup: equipment += [net, collar]
  start: wreck
  expect: ["equipment == [collar]", gold == 10, provisions == 2]

- name: A shop offers what the hero lacks and can pay for
  start: stall
  answers: [net]
  offers: [loaf]
  closed: [club, net, horn]
  expect: [gold == 6, has(net)]
  outcome: waiting
- name: Food can be bought again, down to the last coin
  start: stall
  answers: [loaf, net, loaf, loaf]
  expect: [gold == 0, provisions == 8]
  outcome: returned
- name: The player can leave a shop
  start: stall
  answers: [Nothing]
  expect: [gold == 10]
  outcome: returned
- name: A trader buys what the hero has and can part with
  setup: equipment += collar
  start: pawnshop
  answers: [club]
  expect: [gold == 13, "equipment == [collar]"]
  outcome: returned

- name: A codeword that is ticked twice is rubbed out at once
  start: grove
  expect: [marked(elm), not marked(ash)]
- name: Each section has its own boxes
  start: rounds
  expect: [gold == 10 + 1 + 10 + 10]
