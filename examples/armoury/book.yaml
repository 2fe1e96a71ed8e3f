title: The Proving Ground
subtitle: Choose your kit, then find out
description: Every weapon you carry is a tool you leave behind. Outfit an adventurer, then take nine trials that were built to find what you forgot.
lang: en-GB
quotes: curly
start: 1
credits:
  - The packs, the weapon tables, movement, silver and item cards follow the equipment rules of the PrinceCon convention (1995). The words, the trials and every rule marked "ours" are this book's own.

state:
  you: { start: 'new fighter(name: "You")', words: { as: you } }
  race: { type: folk, label: people }
  calling: { type: callings, label: calling }
  pack: { type: packs, label: pack }
  gear:
    type: list of supplies
    words: { as: your gear, lose: "you no longer have {amount}" }
  brought:
    takes: "thing: supplies"
    is: thing in gear
    words: { yes: "you have {thing}", no: "you do not have {thing}" }
  arms: { type: list of arm, words: { as: your weapons } }
  hand: { type: list of cards, words: { as: your item cards, lose: "you lose the {amount}" } }
  seals: { start: 0, min: 0, max: 9, label: seals, words: { gain: take the seal } }
  oil: { start: 0, min: 0, label: flasks of oil }
  pace: { is: you.suit.move, words: { as: your move } }
  burdened:
    is: any(arms, in_hand)
    words: { yes: you carry a weapon in the hand, no: your hands are free }

kinds:
  fighter:
    tags: [shield, large, were, rider]
    name: { type: text, label: Name }
    vigour: 1
    health: { start: 1, min: 0, max: vigour, label: health }
    skill: 0
    suit: { type: suits, label: armour }
  arm:
    tags: [silver, magic]
    model: { type: weapons }
    name: { is: '"{if(magic, ''enchanted '', '''')}{if(silver, ''silvered '', '''')}{model}"' }
    thrown: { start: false, resets: bell }
    winding: { start: 0, min: 0, resets: bell }
    in_hand: { is: model.room == open and model.action != drawn }

sets:
  folk: [man, dwarf, elf, hobbit]
  letter: { F: F, M: M, S: S, C: C, D: D, K: K, L: L, All: All }
  clearance: { little: one place, two: two places, open: open space }
  working: { swung: close, hurled: close or thrown, drawn: bow, cocked: crossbow, slung: sling }

moments:
  bell: the end of the bout

views:
  - title: Candidate
    if: calling != none
    figures:
      - { label: People, value: 'capital("{race}")' }
      - { label: Calling, value: calling }
      - { label: Health, value: you.health, of: you.vigour }
      - { label: Skill, value: you.skill }
      - { label: Armour, value: you.suit, if: you.suit != none }
      - { label: Shield, value: you.shield, if: you.shield }
      - { label: Gap, value: gap, if: foe != none }
      - { label: Move, value: pace, if: you.suit != none }
  - title: The bout
    if: foe != none
    sides: [{ title: Candidate, list: "[you]" }, { title: Opponent, list: "[foe]" }]
    columns:
      - { label: Name, value: capital(name) }
      - { label: Health, value: health, of: vigour }
      - { label: In, value: suit }
      - { label: Shield, value: shield, if: shield }
  - { title: Seals, track: seals, from: 1, to: 9 }
  - title: Weapons
    if: any(arms)
    list: arms
    lines: 4
    columns:
      - { label: Weapon, value: capital(name) }
      - { label: State, value: 'if(thrown, "thrown", if(winding > 0, "not cocked", "ready"))' }
  - title: Pack
    if: pack != none
    figures:
      - { label: Pack, value: pack }
      - { label: To pass, value: pack.pass }
      - { label: Gear, value: gear - supplies.flasks }
      - { label: Oil, value: oil, if: oil > 0 }
  - title: Item cards
    if: any(hand)
    list: hand
    lines: 3
    columns: [{ label: "No.", value: serial }, { label: Item, value: capital(name) }, { label: Burnout %, value: burnout(it) }]
aliases:
  r13: r12a

print:
  sheet:
    - title: Candidate
      figures:
        - { label: People, value: race }
        - { label: Calling, value: calling }
        - { label: Health, value: you.health, note: From your calling }
        - { label: Skill, value: you.skill, note: From your calling }
        - { label: Armour, value: you.suit }
        - { label: Move, value: pace, note: From your armour }
        - { label: Pack, value: pack }
        - { label: Seals to pass, value: pack.pass, note: From your pack }
        - { label: Shield, value: you.shield }
    - { title: Seals, track: seals, from: 1, to: 9 }
    - title: Weapons
      list: arms
      lines: 4
      columns: [{ label: Weapon, value: name }, { label: Places, value: model.room }, { label: Silvered, value: silver }]
    - title: Item cards
      list: hand
      lines: 3
      columns: [{ label: "No.", value: serial }, { label: Item, value: name }, { label: Burnout %, value: burnout(it) }]
    - title: Bouts
      list: "[foe]"
      lines: 5
      columns: [{ label: Opponent, value: name }, { label: Health, value: health }, { label: Gap, value: gap }]
    - { title: Gear, list: gear, lines: 8, columns: [{ label: In your pack, value: name }] }
