# Meals, hunger and lodging. Hex 1113 is countryside, 0917 a town in farmland, 1906 desert and 1805 an oasis.

- name: r215a One unit feeds one person
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    food = 5
  start: r215a
  dice: []
  expect: [food == 3]
  outcome: returned

- name: r215a The desert doubles every ration
  setup: |
    here = 1906
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    mounts += new mount(name: "Horse")
    food = 10
  start: r215
  dice: []
  expect: [food == 2]
  outcome: returned

- name: r215a An oasis has water and fodder, and no hunting
  setup: |
    here = 1805
    mounts += new mount(name: "Horse")
    food = 1
  start: r215
  dice: []
  expect: [food == 0, first(mounts).hunger == 0]
  outcome: returned

- name: r215b Skill and half of endurance, less two dice
  setup: |
    here = 1113
  start: r215b
  dice: [3, 4]
  answers: [Hunt]
  expect: [food == 5]
  outcome: returned

- name: r215b Wounds count, and a guide adds 1
  setup: |
    here = 1113
    hero.wounds = 2
    hero.guide = true
  start: r215b
  dice: [3, 4]
  answers: [Hunt]
  expect: [food == 5]
  outcome: returned

- name: r215b After rest, helpers add 1 and guides 2
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    let bo = new character(name: "Bo", skill: 3, endurance: 4, guide: true)
    party += bo
    rested = true
  start: r215b
  dice: [3, 4]
  answers: [Hunt]
  expect: [food == 8]
  outcome: returned

- name: r215b Without rest they add nothing
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r215b
  dice: [3, 4]
  answers: [Hunt]
  expect: [food == 5]
  outcome: returned

- name: r215b A 12 hurts the hunter, win or lose
  setup: |
    here = 1113
    hero.skill = 10
  start: r215b
  dice: [6, 6, 3]
  answers: [Hunt]
  expect: [food == 2, hero.wounds == 3]
  outcome: returned

- name: r215b A lone hunter who is knocked out dies
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r215b
  dice: [6, 6, 3]
  answers: [another, Ash]
  expect: [ash.dead, alone, food == 0]
  outcome: returned

- name: r215b With company the hunter lives
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    rested = true
  start: r215b
  dice: [6, 6, 3]
  answers: [another, Ash]
  expect: [ash.helpless, size == 2, food == 0]
  outcome: returned

- name: r215b There is no hunting in mountains
  setup: |
    here = 1113
    here.terrain = mountains
  start: r215b
  dice: []
  expect: [food == 0]
  outcome: returned

- name: r215c There is none in a settlement
  setup: |
    here = 0917
  start: r215b
  dice: []
  expect: [food == 0]
  outcome: returned

- name: r215c Poaching is safe on a 4
  setup: |
    here = 1112
  start: r215b
  dice: [3, 4, 4]
  answers: [Hunt]
  expect: [food == 5]
  outcome: returned

- name: r215c A 5 brings the mob
  setup: |
    here = 1112
  start: r215b
  dice: [3, 4, 5]
  answers: [Hunt]
  skip: [e017]
  reaches: [e017]
  outcome: returned

- name: r215c A 6 brings the watch
  setup: |
    here = 1112
  start: r215b
  dice: [3, 4, 6]
  answers: [Hunt]
  skip: [e050]
  reaches: [e050]
  outcome: returned

- name: r215d Meals cost 1 gold a head
  setup: |
    here = 0917
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    gold = 5
  start: r215a
  dice: []
  expect: [gold == 3]
  outcome: returned

- name: r215d Half price rounds up
  setup: |
    here = 0917
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    let bo = new character(name: "Bo", skill: 3, endurance: 4)
    party += bo
    gold = 5
    here.cheap = true
  start: r215a
  dice: []
  expect: [gold == 3]
  outcome: returned

- name: r215e Stores are sold after a whole day in town
  setup: |
    here = 0917
    gold = 9
    announce dusk
  start: r203a
  dice: []
  answers: [Buy food, 4]
  expect: [gold == 5, food == 4]
  outcome: waiting

- name: r215e But not to one who has just arrived
  setup: |
    here = 0917
    gold = 9
    stayed = false
    announce dusk
  start: r203a
  dice: []
  closed: [Buy food]
  outcome: waiting

- name: r215f Mounts graze in open country
  setup: |
    here = 1113
    mounts += new mount(name: "Horse")
    food = 5
  start: r215f
  dice: []
  expect: [food == 5]
  outcome: returned

- name: r215f They need two units in a swamp
  setup: |
    here = 1113
    mounts += new mount(name: "Horse")
    food = 5
    here.terrain = swamp
  start: r215f
  dice: []
  expect: [food == 3]
  outcome: returned

- name: r215f A whole day in town costs 1 gold of feed
  setup: |
    here = 0917
    mounts += new mount(name: "Horse")
    gold = 5
  start: r215f
  dice: []
  expect: [gold == 4]
  outcome: returned

- name: r215f Or two units of stores
  setup: |
    here = 0917
    mounts += new mount(name: "Horse")
    food = 5
  start: r215f
  dice: []
  expect: [food == 3]
  outcome: returned

- name: "r216a Two dice less wit: 4 deserts, 3 stays"
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    let bo = new character(name: "Bo", skill: 3, endurance: 4)
    party += bo
    born_wit = 3
  start: r215a
  dice: [3, 4, 3, 3]
  expect: [ash not in party, bo.hunger == 1, hero.hunger == 1]
  outcome: returned

- name: r216a Sharing prevents hunger, but not desertion
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    let bo = new character(name: "Bo", skill: 3, endurance: 4)
    party += bo
    born_wit = 3
    food = 1
  start: r215a
  dice: [3, 4, 3, 3]
  expect: [ash not in party, bo.hunger == 0, food == 0]
  outcome: returned

- name: r216b Each hungry day costs 1 skill and half the load
  setup: |
    here = 1113
    hero.hunger = 1
  start: r215a
  dice: []
  expect: [hero.might == 6, capacity == 2]
  outcome: returned

- name: r216b Nobody dies of it, and skill stops at 0
  setup: |
    here = 1113
    hero.hunger = 20
  start: r215a
  dice: []
  expect: [hero.might == 0, not hero.dead]
  outcome: returned

- name: r216b A meal undoes one day
  setup: |
    here = 1113
    hero.hunger = 3
    food = 1
  start: r215a
  dice: []
  expect: [hero.hunger == 2]
  outcome: returned

- name: r216d A double meal undoes two, and no more
  setup: |
    here = 1113
    hero.hunger = 3
    food = 5
  start: r215a
  dice: []
  expect: [hero.hunger == 1, food == 3]
  outcome: returned

- name: r216c A hungry mount bears half, and cannot fly
  setup: |
    here = 1113
    mounts += new mount(name: "Skate", winged: true)
    here.terrain = mountains
  start: r215f
  dice: []
  expect: [first(mounts).bears == 15, not can_fly]
  outcome: returned

- name: r216c It dies on the fifth day
  setup: |
    here = 1113
    mounts += new mount(name: "Horse")
    first(mounts).hunger = 4
    here.terrain = mountains
  start: r215f
  dice: []
  expect: [not has_mounts]
  outcome: returned

- name: r216c One meal restores it
  setup: |
    here = 1113
    mounts += new mount(name: "Horse")
    first(mounts).hunger = 4
  start: r215f
  dice: []
  expect: [first(mounts).bears == 30]
  outcome: returned

- name: r217 Single rooms for you, priests and mages; stalls extra
  setup: |
    here = 0917
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    let bo = new character(name: "Bo", skill: 3, endurance: 4)
    party += bo
    let cy = new character(name: "Cy", skill: 3, endurance: 4)
    party += cy
    let di = new character(name: "Di", skill: 3, endurance: 4, priest: true)
    party += di
    let ed = new character(name: "Ed", skill: 3, endurance: 4, mage: true)
    party += ed
    mounts += new mount(name: "Horse")
    gold = 10
  start: r217
  dice: []
  expect: [gold == 4]
  outcome: returned

- name: r217 With no rooms followers may desert, and mounts be stolen
  setup: |
    here = 0917
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    mounts += new mount(name: "Horse")
    mounts += new mount(name: "Horse")
    born_wit = 3
  start: r217
  dice: [3, 4, 4, 3]
  expect: [alone, count(mounts) == 1]
  outcome: returned

- name: r217 Guests pay nothing
  setup: |
    here = 1215
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    mounts += new mount(name: "Horse")
    gold = 5
    food = 5
    call hospitality
  start: r217
  dice: []
  expect: [gold == 5]
  outcome: returned
