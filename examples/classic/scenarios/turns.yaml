- name: A seventh item means leaving one
  setup: equipment = [staff, poker, lantern, rope, salt, honey]
  start: the-first-milestone
  answers: [rope]
  expect: [has(cuckoo), not has(rope), load == 6]
  outcome: waiting

- name: The stone hare hides the ice-house
  start: the-statue-walk
  answers: [Behind the hare]
  reaches: [behind-the-hare]
  outcome: waiting

- name: Alderman Gault's receipt undoes a bailiff who has no witness
  setup: equipment += contract; pack.marks += cinder
  start: going-down
  answers: [read-everything, the-receipt, the-gault-memorial]
  avoids: [the-first-of-march]
  outcome: win

- name: An eavesdropper that lasts six rounds rouses the guard
  setup: initial_skill = 8; skill = 8
  start: the-eavesdropper
  dice: [1, 1, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3] # Lucky, then six ties
  answers: [Attack]
  expect: [marked(fennel)]
  outcome: waiting
