title: The Fever Post
subtitle: Thirty-six hours among animals with minds of their own
description: Three carriers must get a box of medicine across wild country before the boat sails. The beasts on the way stalk, beg, panic and give up, as real ones do.
lang: en-GB
quotes: curly
start: 1
credits:
  - How the beasts behave, in parts P, H and C, comes from "The Beast Reaction Tables" in *Lone Warrior* 105 (Solo Wargamers Association). The words, the journey and the rules in part R are this book's own.

state:
  hour:
    start: 0
    min: 0
    max: 36
    at-max: 21
    label: hours
    words: { as: the hours gone }
  night: { is: hour >= 14 and hour < 24, words: { yes: it is night, no: it is day } }
  dawned: { is: hour >= 24, words: { yes: hour 24 has come, no: hour 24 has not yet come } }
  food: { start: 6, min: 0, label: food }
  mounted:
    start: false
    words: { yes: you have the ponies, no: you are on foot, gain: you are now mounted, lose: you are now on foot }
  party:
    type: list of body
    start: "[new body(from: carriers.maud), new body(from: carriers.osk), new body(from: carriers.pim)]"
    words: { as: the party }
  standing: { is: party where not down, words: { as: the carriers who are standing } }
  animal: { type: species, words: { as: the animal } }
  pack: { type: list of body, words: { as: the beasts } }
  heads: { is: count(pack), words: { as: the number of beasts } }

kinds:
  # Carriers and beasts are one kind, so that the sheet can set them against each other.
  body:
    tags: [dead, stung]
    name: { type: text, label: Name }
    spear: 0
    luck: 0
    jump: 0
    ride: 0
    vigour: 0
    health: { start: 99, max: vigour, label: health }
    down: { is: health <= 0 or dead }
    felled: { type: body }

views:
  - title: The journey
    figures:
      - { label: Time, value: '"{remainder(hour + 6, 24)}:00, {if(night, ''night'', ''day'')}"' }
      - { label: Food, value: food }
      - { label: Ponies, value: mounted, if: mounted }
  - title: Carriers
    if: not any(pack)
    list: party
    lines: 3
    columns: [name, { label: Health, value: "max(0, health)", of: vigour }]
  - title: The meeting
    if: any(pack)
    sides: [{ title: Carriers, list: party }, { title: Beasts, list: pack }]
    columns: [{ label: Name, value: capital(name) }, { label: Health, value: "max(0, health)", of: vigour }]
  - { title: Hours, track: hour, from: 1, to: 36, group: 6 }

print:
  sheet:
    - title: The journey
      figures:
        - { label: Food, value: food, note: 6 to start }
        - { label: Their patience, value: patience, note: While you are followed }
        - { label: Ponies, value: mounted }
    - { title: Hours, track: hour, from: 1, to: 36, group: 6 }
    - title: Carriers
      list: party
      lines: 3
      columns: [name, vigour, spear, luck, jump, ride, health]
    - { title: Beasts, list: pack, lines: 6, columns: [name, health] }
