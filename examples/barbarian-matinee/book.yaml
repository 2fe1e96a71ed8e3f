title: Thrag the Unshirted
subtitle: A barbarian matinee for one die
description: A different bad film every time. Pick two props, one talent and a supporting cast, and go and hit a wizard.
lang: en-GB
quotes: curly
start: 1
credits:
  - The lives, the hero's scores to hit, the equipment, skills, companions and motivations are the design of "B is for Barbarian", a one-page game published on a blog on 17 August 2013. The words and the film are this book's own, as is every rule marked "ours".

state:
  hero:
    start: 'new actor(name: "Thrag", lives: 9, full: 9, column: 1, armour: bare)'
    words: { as: you }
  friends: { type: list of actor, words: { as: your companions } }
  cast: { is: "[hero] + friends", words: { as: the cast } }
  kit:
    type: list of props
    words: { as: your props, gain: "add the {amount} to your props", lose: "you lose the {amount}" }
  talents: { is: skills where known(it), words: { as: your cast's skills } }
  known:
    takes: "what: skills"
    is: any(cast, what in knacks)
    words: { yes: "the cast has {what}", no: "nobody has {what}" }
  has_maul: { is: maul in kit, words: { yes: you have the maul, no: you have no maul } }
  motive: { type: motivation, label: motivation }
  cards:
    start: 1
    min: 0
    label: motivation cards
    words: { gain: take another motivation card }
  bombs: { start: 0, min: 0, label: bombs, words: { gain: "add {amount} to your bombs" } }
  password:
    start: false
    label: Password
    words: { yes: you know the password, no: you do not know the password, gain: you now know the password }
  patron: { type: patrons, words: { as: your patron } }
  prize: { type: causes, words: { as: the prize } }
  villain: { type: villains, words: { as: the villain } }
  henchman: { type: lieutenants, words: { as: the lieutenant } }
  troops: { type: extras, words: { as: the villain's soldiers } }
  lair: { type: fortresses, words: { as: the fortress } }
  has_peasant:
    is: any(friends, role == peasant)
    words: { yes: the Feisty Peasant is with you, no: the Feisty Peasant is not with you }
  has_wizard:
    is: any(friends, role == wizard)
    words: { yes: the Hedge Wizard is with you, no: the Hedge Wizard is not with you }
  has_axe:
    is: props.axe in kit or any(friends, role == youth)
    words: { yes: you have the axe or the Young Barbarian, no: nobody has an axe }
  has_bow:
    is: props.bow in kit or any(friends, range == 200)
    words: { yes: anyone in the cast has a bow, no: nobody has a bow }

kinds:
  actor:
    tags: [shielded]
    name: { type: text, label: Name }
    full: 1
    lives: { start: 1, min: 0, max: full, label: lives }
    column: { start: 4, min: 1, label: column }
    armour: { type: covering, label: armour }
    attacks: 1
    range: 0
    nature: { type: breed }
    knacks: { type: list of skills }
    role: { type: companions }
    spell: { type: section }

sets:
  motivation: { greed: Greed, lust: Lust, revenge: Revenge }
  covering: { bare: skin, leather: leather or hide, chain: mail or scales, plate: plate, magic: magic or mist }
  breed: [person, animal, undead, monster]

views:
  - title: Thrag
    figures:
      - { label: Lives, value: hero.lives, of: hero.full }
      - { label: Props, value: kit }
      - { label: Skills, value: talents }
      - { label: Motivation, value: motive, if: motive != none }
      - { label: Cards, value: cards }
      - { label: Bombs, value: bombs, if: bombs > 0 }
      - { label: Password, value: password, if: password }
  - title: The fight
    if: any(foes)
    sides: [{ title: The cast, list: cast }, { title: Foes, list: foes }]
    columns: [{ label: Name, value: capital(name) }, { label: Lives, value: lives, of: full }, column, armour]
  - title: Supporting cast
    if: any(friends) and not any(foes)
    list: friends
    lines: 2
    columns: [name, { label: Lives, value: lives, of: full }, column]
  - title: Tonight's film
    if: lair != none
    figures:
      - { label: Patron, value: capital(patron.name) }
      - { label: Prize, value: capital(prize.name) }
      - { label: Villain, value: villain }
      - { label: Lieutenant, value: henchman }
      - { label: Soldiers, value: capital(troops.name) }
      - { label: Fortress, value: capital(lair.name) }

print:
  reference: [to-hit, extras, props, skills]
  sheet:
    - title: Thrag
      figures:
        - { label: Lives, value: hero.lives, note: "9 to start, and never more" }
        - { label: Props, value: kit, note: Choose two }
        - { label: Skill, value: talents, note: Choose one }
        - { label: Motivation, value: motive }
        - { label: Motivation cards, value: cards, note: 1 to start }
        - { label: Bombs, value: bombs, note: None to start }
        - { label: You know the password, value: password }
    - title: Supporting cast
      list: friends
      lines: 2
      columns: [name, { label: Lives, value: lives }, column, armour, { label: Skills, value: knacks }]
    - title: Tonight's film
      figures:
        - { label: Patron, value: patron }
        - { label: Prize, value: prize, note: From the table of causes }
        - { label: Villain, value: villain }
        - { label: Lieutenant, value: henchman }
        - { label: Fortress, value: lair }
        - { label: Soldiers, value: troops }
    - title: Foes
      list: foes
      lines: 7
      columns: [name, { label: Lives, value: lives }, column, armour, attacks]
