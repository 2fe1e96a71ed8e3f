# Classes, damage, ranges and burnout come from the PrinceCon equipment rules. Skill is 0, so a chance is 5 times the class.

- name: A flail against plate and shield is class 4
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = knight; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: flail))
  start: r4(arms[1])
  dice: [20, 8]
  expect: [foe.health == 42]

- name: Without the shield it is class 5
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = knight; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: flail)); foe.shield = false
  start: r4(arms[1])
  dice: [26]
  says: [is class 5]
  expect: [foe.health == 50]

- name: A two-handed sword does 3d6 to a large target
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: great_sword))
  start: r4(arms[1])
  dice: [40, 6, 6, 6]
  expect: [foe.health == 32]

- name: It does d10 to a man
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = arbalist; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: great_sword))
  start: r4(arms[1])
  dice: [45, 10]
  expect: [foe.health == 40]

- name: Bare hands do d3 - 1
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
  start: r4(fists)
  dice: [20, 1]
  expect: [foe.health == 50]
  says: [is class 4]

- name: A long bow at 12 inches is at short range
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = arbalist; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: long_bow)); gap = 12
  start: r5(arms[1])
  dice: [99]
  says: [is class 9]

- name: At 13 it is at long range
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = arbalist; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: long_bow)); gap = 13
  start: r5(arms[1])
  dice: [99]
  says: [is class 5]

- name: At 25 it cannot hit
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = arbalist; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: long_bow)); gap = 25
  start: r2
  closed: [Shoot]
  outcome: waiting

- name: A hand axe thrown 2 inches hits as in melee
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: hand_axe)); gap = 2
  start: r5(arms[1])
  dice: [99]
  says: [is class 4]
  expect: ["arms[1].thrown"]

- name: Thrown 3 it uses the long line
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: hand_axe)); gap = 3
  start: r5(arms[1])
  dice: [99]
  says: [is class 0]

- name: Silver is 5 per cent worse against an ordinary foe
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: long_sword, silver: true))
  start: r4(arms[1])
  dice: [21]
  expect: [foe.health == 50]

- name: Silver does 1 less damage to an ordinary foe
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: long_sword, silver: true))
  start: r4(arms[1])
  dice: [20, 12]
  expect: [foe.health == 39]

- name: Silver has no penalty against a were-creature
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = wererat; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: long_sword, silver: true))
  start: r4(arms[1])
  dice: [50, 8]
  expect: [foe.health == 42]

- name: Plain steel cannot hurt one
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = wererat; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: long_sword))
  start: r4(arms[1])
  dice: [1]
  expect: [foe.health == 50]

- name: A set spear does double damage to a charge, at the usual chance
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = boar; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: spear)); gap = 12; braced = arms[1]
  start: r3
  dice: [35, 8, 99]
  expect: [foe.health == 34]

- name: A pike that stands ready does not
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = boar; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: pike)); gap = 12; braced = arms[1]
  start: r3
  dice: [35, 8, 99]
  expect: [foe.health == 42]

- name: A light crossbow shoots every other round
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: light_crossbow)); gap = 9; call r5(arms[1])
  start: r2
  answers: [Cock]
  expect: ["arms[1].winding == 0", not guarded]

- name: A heavy crossbow still needs cocking after one round
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: heavy_crossbow)); gap = 9; call r5(arms[1])
  start: r2
  answers: [Cock]
  expect: ["arms[1].winding == 1"]

- name: An uncocked crossbow cannot be shot
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: heavy_crossbow)); gap = 9; arms[1].winding = 1
  start: r2
  closed: [Shoot]
  offers: [Cock]

- name: A crossbow is shot with one hand
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: light_crossbow)); gap = 9
  start: r5(arms[1])
  dice: [99]
  expect: [guarded]

- name: A bow takes both
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: short_bow)); gap = 9
  start: r5(arms[1])
  dice: [99]
  expect: [not guarded]

- name: Tooth and claw against chain and shield is class 4
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = boar; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    you.shield = true
  start: r3a
  dice: [99]
  says: [is class 4]

- name: A pole arm unseats a rider
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = knight; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    call r9(new arm(model: pole_arm))
  start: r4(arms[1])
  dice: [5, 1]
  expect: [not foe.rider]

- name: Eight charges are 25 per cent, and 25 burns out without working
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    hand = [ring]
  start: r7
  dice: [25]
  avoids: [i2]
  expect: [not any(hand)]

- name: On 26 the item works and is kept
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    hand = [ring]
  start: r7
  dice: [26, 1]
  reaches: [i2]
  expect: ["hand == [ring]"]

- name: More power is more risk
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    hand = [wand]
  start: r7
  answers: [3]
  dice: [30]
  expect: [not any(hand)]

- name: A single-use card is handed in with no roll
  setup: |
    race = man; calling = fighter; you.vigour = 50; you.health = 50; you.suit = chain
    rival = ogre; foe = new fighter(from: rival, vigour: 50, health: 50); foe_weapon = rival.weapon
    hand = [draught]
  start: r7
  dice: [1, 1, 1]
  expect: [not any(hand)]
