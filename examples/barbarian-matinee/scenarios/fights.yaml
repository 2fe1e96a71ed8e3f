# Expected values come from "B is for Barbarian". Each setup arms the hero, who would otherwise drop a column.

- { name: The hero has nine lives, start: r4, setup: "henchman = lieutenants[1]", expect: [hero.lives == 9, cards == 1] }

- name: The hero hits on 2, 3, 4, 5 and 6 as armour gets better
  setup: |
    wielded = francisca
    let coats = [covering.bare, covering.leather, covering.chain, covering.plate, covering.magic]
    for each coat in coats: foes += new actor(name: "dummy", lives: 5, full: 5, armour: coat)
  start: r2b(hero, foes[1])
  dice: [2]
  expect:
    - foes[1].lives == 4
    - each(coats, to_hit[it, 1].score) == [2, 3, 4, 5, 6]
    - all(coats, to_hit[it, 1].again == 0)

- name: A 4 does not get through plate
  setup: 'wielded = francisca; foes += new actor(name: "dummy", lives: 5, full: 5, armour: plate)'
  start: r2b(hero, foes[1])
  dice: [4]
  expect: ["foes[1].lives == 5"]

- name: A 6 followed by a number needs a second roll
  setup: call r3(legionary, 1)
  start: 'r2b(new actor(name: "amateur", column: 4), foes[1])'
  dice: [6, 2]
  expect: [count(foes) == 1]

- name: Horseback, an awkward spot and no weapon each drop a column
  setup: call r3(drunk, 1); mounted = true; awkward = true
  start: r2b(hero, foes[1])
  dice: [4]
  says: [needing 5]
  expect: [handicap == 3]

- name: A Horseman loses nothing for the horse
  setup: call r3(drunk, 1); mounted = true; wielded = axe; hero.knacks += horseman
  start: r2b(hero, foes[1])
  dice: [2]
  expect: [not any(foes)]

- name: Six then six with an axe kills outright
  setup: call r3(gorilla, 1); wielded = axe
  start: r2b(hero, foes[1], 0, axe)
  dice: [6, 6]
  expect:
    - not any(foes)
    - (props where trick == behead) == [axe, broadsword, chakram, guillotine]

- name: Six then five is an ordinary hit
  setup: call r3(gorilla, 1); wielded = axe
  start: r2b(hero, foes[1], 0, axe)
  dice: [6, 5]
  expect: ["foes[1].lives == 3"]

- name: A spear takes an extra life
  setup: call r3(gorilla, 1); wielded = spear
  start: r2b(hero, foes[1], 0, spear)
  dice: [6, 6]
  expect: ["foes[1].lives == 2"]

- name: A bow pins
  setup: call r3(gorilla, 1); wielded = bow
  start: r2b(hero, foes[1], 0, bow)
  dice: [6, 6]
  expect: ["foes[1].dazed"]
  says: [nailed]

- name: A maul knocks flat
  setup: call r3(gorilla, 1); wielded = maul
  start: r2b(hero, foes[1], 0, maul)
  dice: [6, 6]
  says: [laid out]

- name: A chakram reaches 50 yards
  setup: call r3(drunk, 1); kit = [chakram]
  start: r2(50)
  dice: [2]
  outcome: returned

- name: A francisca does not
  setup: call r3(drunk, 1); kit = [francisca]
  start: r2(50)
  dice: []
  outcome: waiting

- name: The bikini stops a hit on 4
  setup: call r3(gorilla, 1); kit = [bikini]
  start: r2b(foes[1], hero)
  dice: [5, 4]
  expect: [hero.lives == 9]

- name: The bikini fails on 3, and a helmet is destroyed in place of a life
  setup: call r3(gorilla, 1); kit = [bikini, helmet]
  start: r2b(foes[1], hero)
  dice: [5, 3]
  expect: [hero.lives == 9, "kit == [bikini]"]

- name: A shield stops one hit only
  setup: call r3(iguana, 1); kit = [shield]
  start: r2d
  dice: [5, 5]
  expect: [hero.lives == 8, not any(kit)]

- name: Cleave gives a free attack after a kill
  setup: call r3(drunk, 3); wielded = francisca; hero.knacks += cleave
  start: r2a
  answers: [Attack]
  dice: [2, 2, 1]
  expect: [count(foes) == 1]

- name: Whirlwind at three foes drops two columns
  setup: call r3(drunk, 3); wielded = francisca; hero.knacks += whirlwind
  start: r2a
  answers: [Whirlwind, 3]
  dice: [4, 3, 4]
  expect: [count(foes) == 1]

- name: Intimidate sends off the unskilled on 3, and only them
  setup: call r3(drunk, 2); call r3(legionary, 1); hero.knacks += intimidate
  start: r2a
  answers: [Intimidate]
  dice: [3]
  expect: [count(foes) == 1]

- name: A Beastspeaker controls an animal on 4
  setup: call r3(gorilla, 1); hero.knacks += beastspeaker
  start: r2a
  answers: [Command]
  dice: [4]
  expect: [not any(foes)]

- name: The Holy Man holds off the undead on 3
  setup: 'call r3(skeleton, 1); friends += new actor(from: companions.holy, full: 3, role: holy); hero.lives = 3'
  start: r2(0)
  answers: [Attack]
  dice: [1, 3, 1]
  expect: [round == 2, hero.lives == 3]

- name: Savage Cunning gives a free attack on 3
  setup: hero.knacks += cunning; kit = [axe]; troops = legionary; hero.lives = 3
  start: "23"
  answers: [Ambush the ambush]
  dice: [3, 4]
  expect: [count(foes) == 2, round == 1]

- { name: The hero resists a spell on 3, start: r8(hero), dice: [3], expect: [result] }

- name: The Hedge Wizard resists on 3
  start: 'r8(new actor(name: "wizard", role: wizard))'
  dice: [3]
  expect: [result]

- name: Anyone else needs 4
  start: 'r8(new actor(name: "thief", role: thief))'
  dice: [3]
  expect: [not result]

- name: The Hedge Wizard counters a spell on 4
  setup: 'villain = villains[1]; call r5; friends += new actor(from: companions.wizard, full: 3, role: wizard)'
  start: r7(foes[1])
  dice: [4]
  avoids: [s1]

- name: Iron Will ignores mind control on 3
  setup: hero.knacks += will
  start: s3
  dice: [3]
  expect: [not hero.dazed]

- name: A motivation card cheats death
  setup: motive = greed; hero.lives = 1
  start: r6(hero, 1)
  answers: [Play your Greed card]
  expect: [hero.lives > 0, cards == 0]

- name: It works for a comrade too
  setup: 'motive = lust; friends += new actor(from: companions.thief, full: 3)'
  start: r6(friends[1], 3)
  answers: [Play your Lust card]
  expect: [count(friends) == 1, cards == 0]

- { name: With no card the last life is the last, setup: cards = 0, start: "r6(hero, 9)", outcome: loss }
