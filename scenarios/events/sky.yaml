# Events in the air, which random play seldom reaches.

- name: e102 The cask, from the ground
  setup: |
    here = 1113
  start: e102
  dice: [3]
  answers: [cask]
  expect: [food == 6]
  outcome: returned

- name: e102 The chest, from the ground
  setup: |
    here = 1113
  start: e102
  dice: [4]
  answers: [chest]
  expect: [hero.wounds == 3, gold == 0]
  outcome: returned

- name: e102 The cask, missed
  setup: |
    here = 1113
  start: e102
  dice: [2]
  answers: [cask]
  expect: [hero.wounds == 3, food == 0]
  outcome: returned

- name: e102 The chest, from the air
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e102
  dice: [3, 4]
  answers: [chest]
  expect: [gold == 12]
  outcome: returned

- name: e103 Gold draws the lightning off
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
    gold = 40
  start: e103
  dice: []
  answers: [Throw]
  expect: [gold == 20, onward]
  outcome: returned

- name: e103 Through the gap
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e103
  dice: [3]
  answers: [gap]
  expect: [onward]
  outcome: returned

- name: e103 A full purse is struck
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
    gold = 100
  start: e103
  dice: [3, 4]
  answers: [gap]
  expect: [hero.wounds == 3, here == 1114]
  outcome: returned

- name: e104 Four hexes south
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e104
  dice: [4]
  answers: [Ride]
  expect: [here == 1117, halted]
  outcome: returned

- name: e104 Nowhere to go
  setup: |
    here = 1123
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e104
  dice: [4]
  answers: [Drop]
  expect: [here == 1123, onward]
  outcome: returned

- name: e105 Feeding the postman
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
    food = 3
  start: e105
  dice: []
  answers: [Throw]
  expect: [food == 0, has(letter)]
  outcome: returned

- name: e105 The call
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
    pack += items.whistle
  start: e105
  dice: []
  answers: [Pipe]
  expect: [onward]
  outcome: returned

- name: e105 A knot
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
    pack += items.wind
  start: e105
  dice: []
  answers: [Untie]
  expect: [moves == 2, knots_untied == 1]
  outcome: returned

- name: e105 Whistling well
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e105
  dice: [4]
  answers: [Whistle]
  expect: [onward]
  outcome: returned

- name: e105 Whistling badly
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e105
  dice: [3]
  answers: [Whistle]
  expect: [idle == 1]
  outcome: returned

- name: e106 The compass
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
    pack += items.compass
  start: e106
  dice: []
  answers: [compass]
  expect: [onward]
  outcome: returned

- name: e106 The reins
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e106
  dice: [4]
  answers: [reins]
  expect: [here == 1114, food == 2]
  outcome: returned

- name: e106 A level head
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e106
  dice: [4]
  answers: [own head]
  expect: [onward]
  outcome: returned

- name: e106 A tree
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e106
  dice: [5]
  answers: [own head]
  expect: [hero.wounds == 2, halted]
  outcome: returned

- name: e107 A full coat
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e107
  dice: [4]
  answers: [Fill]
  expect: [food == 10]
  outcome: returned

- name: e107 The sharks notice
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e107
  dice: [3]
  answers: [Fill, Throw them]
  expect: [food == 6]
  outcome: returned

- name: e108 Diving
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e108
  dice: []
  answers: [Dive]
  expect: [hiding, not aloft]
  outcome: returned

- name: e108 A third shark comes after three rounds
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e108
  dice: [1, 1, 1, 2, 2, 2, 2, 1, 1, 2, 2, 2, 2, 1, 1, 2, 2, 2, 2, 4, 4]
  answers: [Fight, Strike, Strike, Strike, Flee]
  expect: [here == 1114]
  says: [Another comes up]
  outcome: returned

- name: e109 Passage
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e109
  dice: []
  answers: [Answer, 1119]
  expect: [here == 1119]
  outcome: returned

- name: e109 Ambergris
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e109
  dice: []
  answers: [Cut]
  expect: [gold == 90, wit == 3]
  outcome: returned

- name: e109 An empty sky
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
    whale_dead = true
  start: e109
  dice: []
  expect: [gold == 0]
  outcome: returned

- name: e110 The mail is marked for the nearest town
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e110
  dice: []
  answers: [Take the sack]
  says: [Dunnage]
  outcome: returned

- name: e115 Postage collected
  setup: |
    here = 0814
  start: e115
  dice: []
  answers: [Collect]
  expect: [gold == 30]
  outcome: returned

- name: e115 Postage waived
  setup: |
    here = 0814
  start: e115
  dice: []
  answers: [prepaid]
  expect: [gold == 10, guest, modifiers(gossip) == 1]
  outcome: returned

- name: e111 The bags go
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
    gold = 25
    food = 4
  start: e111
  dice: []
  answers: [bags loose]
  expect: [gold == 15, food == 0]
  outcome: returned

- name: e111 Holding on
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e111
  dice: [3]
  answers: [saddle loose]
  expect: [hero.wounds == 0, halted]
  outcome: returned

- name: e111 Letting go
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e111
  dice: [2, 4]
  answers: [saddle loose]
  expect: [hero.wounds == 4]
  outcome: returned

- name: e112 Learning the tracks
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e112
  dice: [1]
  answers: [Circle]
  expect: [modifiers(lost) == -2]
  outcome: returned

- name: e112 The sight of home
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e112
  dice: [3]
  expect: [moves == 1]
  outcome: returned

- name: e112 Specks
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e112
  dice: [4]
  answers: [Go down]
  expect: [not aloft]
  skip: [r207]
  reaches: [r281]
  outcome: returned

- name: e112 White stones
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e112
  dice: [5]
  answers: [Land]
  expect: [guest]
  outcome: returned

- name: e112 Skates going to spawn
  setup: |
    here = 1113
    born_wit = 4
    mounts += new mount(name: "Skate", winged: true)
    aloft = true
  start: e112
  dice: [6, 4]
  says: [1116]
  outcome: returned

- name: e053 An egg
  setup: |
    here = 1113
  start: e053
  dice: [2]
  answers: [Creep]
  expect: [has(egg), hero.wounds == 0]
  outcome: returned

- name: e053 An egg and a sting
  setup: |
    here = 1113
  start: e053
  dice: [1]
  answers: [Creep]
  expect: [has(egg), hero.poison == 1]
  outcome: returned

- name: e053 The old one
  setup: |
    here = 1113
    food = 6
  start: e053
  dice: []
  answers: [Feed]
  expect: [can_fly, idle == 1]
  outcome: returned
