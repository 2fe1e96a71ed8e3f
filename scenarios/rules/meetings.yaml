# r300 to r343, each on both sides of its test. Wit is 3. A badly hurt hero makes a fight wait for an answer.

- name: r300 Always you have surprise
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r300
  dice: []
  skip: [r220c]
  says: [You take them by surprise]
  outcome: waiting

- name: r304 Always you strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r304
  dice: []
  skip: [r220c]
  reaches: [r220]
  avoids: [r220c, r220d]
  outcome: waiting

- name: r307 Always they strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r307
  dice: []
  skip: [r220c]
  reaches: [r220c]
  avoids: [r220d]
  outcome: waiting

- name: r310 Always they have surprise
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r310
  dice: []
  skip: [r220c]
  says: [You are taken by surprise]
  outcome: waiting

- name: r301 On a 3, you have surprise
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r301
  dice: [3]
  skip: [r220c]
  says: [You take them by surprise]
  outcome: waiting

- name: r301 On a 4, you strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r301
  dice: [4]
  skip: [r220c]
  reaches: [r220]
  avoids: [r220c, r220d]
  outcome: waiting

- name: r302 On a 2, you have surprise
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r302
  dice: [2]
  skip: [r220c]
  says: [You take them by surprise]
  outcome: waiting

- name: r302 On a 3, you strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r302
  dice: [3]
  skip: [r220c]
  reaches: [r220]
  avoids: [r220c, r220d]
  outcome: waiting

- name: r305 On a 3, you strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r305
  dice: [3]
  skip: [r220c]
  reaches: [r220]
  avoids: [r220c, r220d]
  outcome: waiting

- name: r305 On a 4, they strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r305
  dice: [4]
  skip: [r220c]
  reaches: [r220c]
  avoids: [r220d]
  outcome: waiting

- name: r306 On a 2, you strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r306
  dice: [2]
  skip: [r220c]
  reaches: [r220]
  avoids: [r220c, r220d]
  outcome: waiting

- name: r306 On a 3, they strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r306
  dice: [3]
  skip: [r220c]
  reaches: [r220c]
  avoids: [r220d]
  outcome: waiting

- name: r308 On a 3, they strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r308
  dice: [3]
  skip: [r220c]
  reaches: [r220c]
  avoids: [r220d]
  outcome: waiting

- name: r308 On a 4, they have surprise
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r308
  dice: [4]
  skip: [r220c]
  says: [You are taken by surprise]
  outcome: waiting

- name: r309 On a 2, they strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r309
  dice: [2]
  skip: [r220c]
  reaches: [r220c]
  avoids: [r220d]
  outcome: waiting

- name: r309 On a 3, they have surprise
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r309
  dice: [3]
  skip: [r220c]
  says: [You are taken by surprise]
  outcome: waiting

- name: r303 On a 2, you have surprise
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r303
  dice: [2]
  skip: [r220c]
  says: [You take them by surprise]
  outcome: waiting

- name: r303 On a 1, you strike first
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    hero.wounds = 5
  start: r303
  dice: [1]
  skip: [r220c]
  reaches: [r220]
  avoids: [r220c, r220d]
  outcome: waiting

- name: r311 Escape
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r311
  dice: []
  skip: [r218a]
  reaches: [r218a]
  outcome: returned

- name: r312 Riders escape
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    mounts += new mount(name: "Horse")
  start: r312
  dice: []
  skip: [r218a]
  reaches: [r218a]
  outcome: returned

- name: r312 Those on foot may be abandoned
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    mounts += new mount(name: "Horse")
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r312
  dice: []
  answers: [Abandon]
  skip: [r218a]
  reaches: [r218a]
  expect: [alone]
  outcome: returned

- name: r312 Or everyone fights
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    mounts += new mount(name: "Horse")
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r312
  dice: []
  answers: [Stand]
  skip: [r330]
  reaches: [r330]
  outcome: returned

- name: r312 A true love cannot be abandoned
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    mounts += new mount(name: "Horse")
    let kit = new character(name: "Kit", skill: 2, endurance: 4, lover: true)
    party += kit
  start: r312
  dice: []
  skip: [r330]
  reaches: [r330]
  outcome: returned

- name: r313 Fliers escape
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    mounts += new mount(name: "Skate", winged: true)
  start: r313
  dice: []
  skip: [r218a]
  reaches: [r218a]
  outcome: returned

- name: r313 Horses will not do
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    mounts += new mount(name: "Horse")
  start: r313
  dice: []
  skip: [r330]
  reaches: [r330]
  outcome: returned

- name: r316 Hide
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r316
  dice: []
  expect: [hiding, result == hid]
  outcome: returned

- name: r314 A party of two succeeds on a 3
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r314
  dice: [3]
  skip: [r218a]
  reaches: [r218a]
  outcome: returned

- name: r314 And chooses again on a 4
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r314
  dice: [4]
  outcome: retry

- name: r315 A party of two succeeds on a 2
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r315
  dice: [2]
  skip: [r218a]
  reaches: [r218a]
  outcome: returned

- name: r315 And chooses again on a 3
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r315
  dice: [3]
  outcome: retry

- name: r317 A party of two succeeds on a 3
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r317
  dice: [3]
  skip: [r218b]
  reaches: [r218b]
  outcome: returned

- name: r317 And chooses again on a 4
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r317
  dice: [4]
  outcome: retry

- name: r318 A party of two succeeds on a 2
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r318
  dice: [2]
  skip: [r218b]
  reaches: [r218b]
  outcome: returned

- name: r318 And chooses again on a 3
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r318
  dice: [3]
  outcome: retry

- name: r319 A party of two succeeds on a 2
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r319
  dice: [2]
  skip: [r218b]
  reaches: [r218b]
  outcome: returned

- name: r319 And chooses again on a 1
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r319
  dice: [1]
  outcome: retry

- name: r320 A party of two succeeds on a 3
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r320
  dice: [3]
  skip: [r218b]
  reaches: [r218b]
  outcome: returned

- name: r320 And chooses again on a 2
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    let ash = new character(name: "Ash", skill: 3, endurance: 4)
    party += ash
  start: r320
  dice: [2]
  outcome: retry

- name: r321 Paying ends it
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    gold = 12
  start: r321(10)
  dice: []
  answers: [Pay]
  expect: [gold == 2, result == passed]
  outcome: returned

- name: r321 Refusing, with a 7, leads to r304
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r321(10)
  dice: [3, 4]
  answers: [Refuse]
  skip: [r304]
  reaches: [r304]
  outcome: returned

- name: r322 Paying ends it
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    gold = 12
  start: r322(10)
  dice: []
  answers: [Pay]
  expect: [gold == 2, result == passed]
  outcome: returned

- name: r322 Refusing, with a 7, leads to r305
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r322(10)
  dice: [3, 4]
  answers: [Refuse]
  skip: [r305]
  reaches: [r305]
  outcome: returned

- name: r323 Paying ends it
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    gold = 12
  start: r323(10)
  dice: []
  answers: [Pay]
  expect: [gold == 2, result == passed]
  outcome: returned

- name: r323 Refusing, with a 7, leads to r306
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r323(10)
  dice: [3, 4]
  answers: [Refuse]
  skip: [r306]
  reaches: [r306]
  outcome: returned

- name: r324 Paying ends it
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
    gold = 12
  start: r324(10)
  dice: []
  answers: [Pay]
  expect: [gold == 2, result == passed]
  outcome: returned

- name: r324 Refusing leads to r307
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r324(10)
  dice: []
  answers: [Refuse]
  skip: [r307]
  reaches: [r307]
  outcome: returned

- name: r325 Pass
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r325
  dice: []
  expect: [result == passed, not any(band)]
  outcome: returned

- name: r326 Passes on a 3
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r326
  dice: [3]
  expect: [result == passed]
  outcome: returned

- name: r326 Fails on a 4, and a 7 leads to r304
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r326
  dice: [4, 3, 4]
  skip: [r304]
  reaches: [r304]
  outcome: returned

- name: r327 Passes on a 3
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r327
  dice: [3]
  expect: [result == passed]
  outcome: returned

- name: r327 Fails on a 4, and a 7 leads to r305
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r327
  dice: [4, 3, 4]
  skip: [r305]
  reaches: [r305]
  outcome: returned

- name: r328 Passes on a 2
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r328
  dice: [2]
  expect: [result == passed]
  outcome: returned

- name: r328 Fails on a 3, and a 7 leads to r305
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r328
  dice: [3, 3, 4]
  skip: [r305]
  reaches: [r305]
  outcome: returned

- name: r329 Passes on a 2
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r329
  dice: [2]
  expect: [result == passed]
  outcome: returned

- name: r329 Fails on a 3, and a 7 leads to r306
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r329
  dice: [3, 3, 4]
  skip: [r306]
  reaches: [r306]
  outcome: returned

- name: r330 A 2 is r310
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [1, 1]
  skip: [r310]
  reaches: [r310]
  outcome: returned

- name: r330 A 3 is r309
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [2, 1]
  skip: [r309]
  reaches: [r309]
  outcome: returned

- name: r330 A 4 is r308
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [3, 1]
  skip: [r308]
  reaches: [r308]
  outcome: returned

- name: r330 A 5 is r307
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [4, 1]
  skip: [r307]
  reaches: [r307]
  outcome: returned

- name: r330 A 6 is r306
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [5, 1]
  skip: [r306]
  reaches: [r306]
  outcome: returned

- name: r330 A 7 is r305
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [6, 1]
  skip: [r305]
  reaches: [r305]
  outcome: returned

- name: r330 A 8 is r304
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [6, 2]
  skip: [r304]
  reaches: [r304]
  outcome: returned

- name: r330 A 9 is r303
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [6, 3]
  skip: [r303]
  reaches: [r303]
  outcome: returned

- name: r330 A 10 is r302
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [6, 4]
  skip: [r302]
  reaches: [r302]
  outcome: returned

- name: r330 A 11 is r301
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [6, 5]
  skip: [r301]
  reaches: [r301]
  outcome: returned

- name: r330 A 12 is r300
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330
  dice: [6, 6]
  skip: [r300]
  reaches: [r300]
  outcome: returned

- name: r330 A 1 is r310
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330(-1)
  dice: [1, 1]
  skip: [r310]
  reaches: [r310]
  outcome: returned

- name: r330 A 13 is r300
  setup: |
    here = 1113
    born_wit = 3
    let foe = new character(name: "Foe", skill: 3, endurance: 4)
    band += foe
  start: r330(1)
  dice: [6, 6]
  skip: [r300]
  reaches: [r300]
  outcome: returned
