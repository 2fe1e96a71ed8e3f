# Rolls and effects come from the source's village events. The band starts with 12 gold, and owes 2 in upkeep.

- name: 1-7 gives a story point
  start: "2"
  dice: [7]
  skip: ["3", "4", "6"]
  expect: [story == 2]

- name: 8-13 gives a third action
  start: "2"
  dice: [8]
  skip: ["3", "4", "6"]
  expect: [actions == 3]

- name: 14-17 leaves one action
  start: "2"
  dice: [17]
  skip: ["3", "4", "6"]
  expect: [actions == 1]

- name: 18-22 waives upkeep
  start: "2"
  dice: [18]
  skip: ["6"]
  expect: [gold == 12]
  offers: [Labour]

- name: 23-26 forbids gambling
  start: "2"
  dice: [26]
  skip: ["3", "4", "6"]
  closed: [Gamble]
  offers: [Carouse]

- name: 27-31 costs 1 gold
  start: "2"
  dice: [27, 2]
  skip: ["3", "4", "6"]
  answers: [Pay 1 gold]
  expect: [gold == 11, count(band) == 4]

- name: 27-31 takes an item instead
  start: "2"
  dice: [31, 2]
  skip: ["3", "4", "6"]
  answers: [something to sell, Light weapon]
  expect: [gold == 12, count(stash) == 3]

- name: 27-31 unpaid loses the member
  start: "2"
  dice: [31, 2]
  skip: ["3", "4", "6"]
  answers: [Refuse]
  expect: [count(band) == 3]

- name: 32-34 forbids carousing
  start: "2"
  dice: [32]
  skip: ["3", "4", "6"]
  closed: [Carouse]
  offers: [Gamble]

- name: 35-39 takes a turn off, and the healed can act
  setup: |
    band[1].laid_up = 1
  start: "2"
  dice: [39]
  skip: ["3", "4", "6"]
  answers: [Train]
  offers: [Captain Ede]

- name: 40-42 allows no hangers-on
  start: "2"
  dice: [40, 3]
  skip: ["3", "5", "6", r6]
  answers: [Go to battle]
  expect: [hangers == 0, in_battle]

- name: 43-46 adds a dose to a forage
  start: "2"
  dice: [46, 3]
  skip: ["3", "4", "6"]
  answers: [Forage]
  expect: [count(stash where what == medical_herbs) == 2]

- name: 47-50 gives a free study
  start: "2"
  dice: [47, 1]
  skip: ["3", "4", "6"]
  answers: ["Study, for no action", Wren]
  expect: [actions == 2]
  reaches: [a4]

- name: 51-54 adds 1 to a win
  start: "2"
  dice: [54, 4]
  skip: ["3", "4", "6"]
  answers: [Gamble, 2]
  expect: [gold == 15]

- name: 51-54 adds 1 to a loss
  start: "2"
  dice: [51, 3]
  skip: ["3", "4", "6"]
  answers: [Gamble, 2]
  expect: [gold == 9]

- name: 55-60 adds 1 to labour
  start: "2"
  dice: [60]
  skip: ["3", "4", "6"]
  answers: [Labour]
  expect: [gold == 15]

- name: 61-64 raises a threat that is not at 0
  setup: |
    threats[1].level = 0
  start: "2"
  dice: [61]
  skip: ["3", "4", "6"]
  expect: ["each(threats, level) == [0, 3]"]

- name: 65-67 brings a follower with an insight and no past
  start: "2"
  dice: [67, 3]
  skip: ["3", "4", "6"]
  answers: [Welcome]
  avoids: [r9]
  expect: [count(band) == 5, haggling]

- name: 68-71 adds a rare item
  start: "2"
  dice: [68, 20, 50]
  skip: ["3", "5"]
  expect: [count(finds) == 2]

- name: 72-75 rolls twice for the road and for the battle
  start: "2"
  dice: [75, 1, 6, 6, 2]
  skip: ["3", "5", "6", "8"]
  answers: [Go to battle, Nobody at all, patrol]
  expect: [enemy == 37]

- name: 76-79 makes staying free
  start: "2"
  dice: [76, 1]
  skip: ["3", "5", "6"]
  answers: [Stay on]
  expect: [gold == 12, turn == 2]

- name: 80-83 gives a fine standard weapon
  start: "2"
  dice: [83]
  skip: ["3", "4", "6"]
  expect: ["last(stash).fine", "last(stash).what == standard_weapon"]

- name: 84-87 shuts both smiths and stops their work
  setup: |
    call r1(materials); forging = new item(what: war_spear); forge_turns = 2
  start: "2"
  dice: [84]
  skip: ["3", "4", "6"]
  closed: [Armourer, Weapon crafter]
  expect: [forge_turns == 2]

- name: 88-92 gives rations
  start: "2"
  dice: [92]
  skip: ["3", "4", "6"]
  expect: [owns(rations)]

- name: 93-95 stops all healing for one of the injured
  setup: |
    band[1].laid_up = 1; call r1(medical_herbs)
  start: "2"
  dice: [93]
  skip: ["3"]
  closed: [Healer]
  expect: ["band[1].laid_up == 1"]

- name: 96-100 takes a third, rounded down
  setup: |
    gold = 14
  start: "2"
  dice: [100]
  skip: ["3", "4", "6"]
  expect: [gold == 10]

- name: 96-100 takes at least 1
  setup: |
    gold = 2
  start: "2"
  dice: [96]
  skip: ["3", "4", "6"]
  expect: [gold == 1]
