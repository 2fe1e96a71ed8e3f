# Treasure, traps and love.

- name: r225 Each foe has a roll
  setup: |
    here = 1113
    let foe = new character(name: "Foe", skill: 3, endurance: 4, wealth: 10)
    band += foe
    let rat = new character(name: "Rat", skill: 3, endurance: 4, wealth: 21)
    band += rat
  start: r225(band)
  dice: [1, 6]
  expect: [gold == 33]
  outcome: returned

- name: r225b A gift belongs to the follower
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
    gold = 9
  start: r203a
  dice: []
  answers: [See to, gift, Ash, 4]
  expect: [gold == 5, ash.purse == 4]
  outcome: waiting

- name: r225b It comes back if they die
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4, purse: 4)
    party += ash
  start: slay(ash)
  dice: []
  expect: [gold == 4]
  outcome: returned

- name: r225b Unless the party flees
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 1, endurance: 1, purse: 4)
    party += ash
    let foe = new character(name: "Foe", skill: 8, endurance: 9)
    band += foe
    let rat = new character(name: "Rat", skill: 1, endurance: 9)
    band += rat
  start: r220(second)
  dice: [1, 1, 1, 2, 4, 4]
  answers: [Flee]
  expect: [ash.dead, gold == 0]
  outcome: returned

- name: r226 Code 4 with a 5 is 5 gold
  setup: |
    here = 1113
  start: loot(4)
  dice: [5]
  expect: [gold == 5]
  outcome: returned

- name: r226 A letter adds a possession
  setup: |
    here = 1113
  start: loot(60)
  dice: [4, 6]
  skip: [e193]
  reaches: [e193]
  expect: [gold == 60]
  outcome: returned

- name: r227 Trap 1
  setup: |
    here = 1113
  start: r227
  dice: [1]
  expect: [hero.wounds == 1, hero.poison == 1, result == yours]
  outcome: returned

- name: r227 Trap 2
  setup: |
    here = 1113
  start: r227
  dice: [2, 4]
  expect: [hero.wounds == 4, hero.poison == 0, result == yours]
  outcome: returned

- name: r227 Trap 3
  setup: |
    here = 1113
  start: r227
  dice: [3, 4]
  expect: [hero.poison == 4, result == yours]
  outcome: returned

- name: r227 Trap 4
  setup: |
    here = 1113
  start: r227
  dice: [4, 5]
  expect: [hero.sickness == 3, hero.wounds == 0, result == yours]
  outcome: returned

- name: r227 Trap 5
  setup: |
    here = 1113
  start: r227
  dice: [5, 4]
  expect: [hero.wounds == 7, result == yours]
  outcome: returned

- name: r227 Trap 6
  setup: |
    here = 1113
  start: r227
  dice: [6]
  expect: [hero.wounds == 0, result == yours]
  outcome: returned

- name: r227 A follower who opens it keeps the contents
  setup: |
    here = 1113
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r227
  dice: [1]
  answers: [Ash]
  expect: [ash.poison == 1, result == theirs]
  outcome: returned

- name: r227a Sickness lingers on a 3
  setup: |
    here = 1113
    hero.sickness = 2
  start: r203b
  dice: [3]
  skip: [r203a, r215]
  expect: [hero.wounds == 2, hero.sickness == 2]
  outcome: returned

- name: r227a And passes on a 4, after its wounds
  setup: |
    here = 1113
    hero.sickness = 2
  start: r203b
  dice: [4]
  skip: [r203a, r215]
  expect: [hero.wounds == 2, hero.sickness == 0]
  outcome: returned

- name: r228 A true love adds 1 wit, and does not desert
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    born_wit = 6
  start: r216
  dice: []
  expect: [wit == 7, kit in party]
  outcome: returned

- name: r228 Nor can one be dismissed
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
  start: r201a(kit)
  dice: []
  expect: [kit in party]
  outcome: returned

- name: r228a Arrest parts you
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: scatter
  dice: []
  expect: [alone, kit in parted, wit == 2]
  outcome: returned

- name: r228a A 9 brings no news
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    call scatter
  start: r203b
  dice: [4, 5]
  skip: [r203a, r215]
  expect: [kit in parted]
  outcome: returned

- name: r228a A 12 is news of death
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    call scatter
  start: r203b
  dice: [6, 6]
  skip: [r203a, r215]
  expect: [not any(loves)]
  outcome: returned

- name: r228b A 10 reunites you
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    call scatter
  start: r203b
  dice: [5, 5, 4, 4]
  skip: [r203a, r215]
  expect: [in_love, not has_mounts]
  outcome: returned

- name: r228b With a horse on a 9
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    call scatter
  start: r203b
  dice: [5, 6, 4, 5]
  skip: [r203a, r215]
  expect: [in_love, not first(mounts).winged]
  outcome: returned

- name: r228b With a winged mount on a 12
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    call scatter
  start: r203b
  dice: [5, 5, 6, 6]
  skip: [r203a, r215]
  expect: [first(mounts).winged]
  outcome: returned

- name: r228a A captive cannot be found
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    call scatter
    call imprison(@e021)
  start: r203b
  dice: []
  skip: [e021]
  expect: [kit in parted]
  outcome: returned

- name: r228c Of two loves neither is true, and one stays on a 3
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    let lou = new character(name: "Lou", skill: 3, endurance: 4, lover: true)
    party += lou
  start: r201a(lou)
  dice: [3]
  expect: [size == 3, wit == 2]
  outcome: returned

- name: r228c On a 2 one leaves, and the other is true again
  setup: |
    here = 1113
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
    let lou = new character(name: "Lou", skill: 3, endurance: 4, lover: true)
    party += lou
  start: r201a(lou)
  dice: [2]
  expect: [kit.beloved, wit == 3]
  outcome: returned
