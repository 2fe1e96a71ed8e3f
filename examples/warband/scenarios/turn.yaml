# Limits, prices and rolls come from the source's campaign turn and trade tables.

- name: A turn runs event, upkeep, healing, actions, market and departure
  setup: |
    band[1].laid_up = 1
  start: "2"
  dice: [1, 20, 50]
  answers: [Pay it, Labour, Trade]
  reaches: ["3", "4", "5", "6"]
  offers: [Leave the market]
  expect: [story == 2, gold == 12, not any(injured)]

- name: Events are optional
  start: "1"
  answers: [Play without]
  dice: []
  offers: [Labour]

- name: There are two actions, and most may be repeated
  start: "5"
  answers: [Trade, Trade]
  outcome: returned

- name: Two organisers still give only one more
  setup: |
    band[1].organiser = true; band[2].organiser = true
  start: "5"
  answers: [Trade, Trade, Trade]
  outcome: returned

- name: Labour and gambling are once a turn
  setup: |
    band[1].organiser = true
  start: "5"
  answers: [Labour, Gamble, 1]
  dice: [1]
  closed: [Labour, Gamble]
  offers: [Trade]

- name: All twelve actions can be open
  setup: |
    band[1].laid_up = 1; call r1(materials)
  start: "5"
  offers: [Healer, Forage, Labour, Study, Gamble, Trade, Carouse, Interact, Train, Armourer, Weapon crafter, Priest]

- name: Any item sells for 1 gold
  setup: |
    call r1(repair_kit)
  start: "6"
  dice: [20]
  answers: [Sell, [Repair kit, Light weapon]]
  expect: [gold == 14]

- name: Only one of each common item in a turn
  start: "6"
  dice: [20]
  answers: [Buy arms, Helmet, Buy arms]
  closed: [Helmet]
  offers: [Shield]
  expect: [gold == 9, count(goods where common) == 27]

- name: A barterer rolls twice, and only one find may be bought
  setup: |
    band[1].barterer = true
  start: "6"
  dice: [76, 65]
  answers: [Look at the rare, icon]
  closed: [Look at the rare]
  expect: [gold == 7, owns(icon)]

- name: A fine weapon is 3 extra
  start: "6"
  dice: [6]
  answers: [Look at the rare, made fine, Longbow]
  expect: [gold == 3, "last(stash).fine"]

- name: A quick weapon is 5 extra
  start: "6"
  dice: [7]
  answers: [Look at the rare, made quick, Longbow]
  expect: [gold == 1, "last(stash).quick"]

- name: Throwing knives come 1d3 at a time, for 1 each
  start: "6"
  dice: [13, 3]
  answers: [Look at the rare, knives, 3]
  expect: [gold == 9, count(stash where what == knife) == 3]

- name: Any item at all is 1 extra
  start: "6"
  dice: [94]
  answers: [Look at the rare, Whatever, Luck potion]
  expect: [gold == 3, owns(luck_potion)]

- name: Staying on costs 1d6
  start: "7"
  answers: [Stay on]
  dice: [5]
  expect: [gold == 7]
  outcome: returned

- name: A band that cannot pay must do something else
  setup: |
    gold = 4
  start: "7"
  answers: [Stay on]
  dice: [5]
  closed: [Stay on]
  expect: [gold == 4]

- name: Another region needs a traveller's pack
  setup: |
    for each one in threats: one.level = 0
  start: "7"
  closed: [Cross]

- name: With the pack and a cleared region, the band may go
  setup: |
    for each one in threats: one.level = 0
    call r1(travellers_pack)
  start: "7"
  answers: [Cross]
  expect: [village == scarth]

- name: An uncleared region cannot be left
  setup: |
    call r1(travellers_pack)
  start: "7"
  closed: [Cross]

- name: Hangers-on make the fit up to eight
  setup: |
    band[1].laid_up = 1
  start: "8"
  answers: [5]
  expect: [count(fit) + hangers == 8]

- name: Backpacks take what is chosen
  setup: |
    for each thing in [goods.tonic, goods.bandages, goods.talisman, goods.icon]: call r1(thing)
  start: "9"
  answers: [[Tonic, Icon, Talisman]]
  expect: [packed(icon), not packed(bandages)]

- name: Clearing the High Country wins
  setup: |
    eventful = false; village = scarth; threats = [new threat(home: scarth, level: 1)]; edge = 110
  start: "2"
  skip: ["3", "5", "6", "8", r6]
  answers: [Go to battle]
  dice: [3, 1, 2]
  reaches: ["12"]
  outcome: win
