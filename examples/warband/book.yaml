title: The Hired Spears
subtitle: A war band's season, a turn at a time
description: Four fighters, twelve gold marks and sixteen turns before the snow. Work, trade and drink in the village, then go out and deal with what is frightening it.
lang: en-GB
quotes: curly
start: 1
credits:
  - The order of the turn, the names of the town actions, both trade lists and the village events follow a war band's campaign rules, as a game master set them out in a forum post of 30 August 2020. The words, the valley and every rule marked "ours" are this book's own.

state:
  turn: { start: 0, min: 0, max: 16, label: Turn }
  gold: { start: 12, min: 0, label: gold }
  story: { start: 1, min: 0, label: story points, words: { gain: take a story point } }
  band:
    type: list of member
    start: >-
      [new member(name: "Captain Ede", skill: 2), new member(name: "Brannock", skill: 1),
      new member(name: "Old Tace", skill: 1), new member(name: "Wren")]
    words: { as: your band }
  fit: { is: band where laid_up == 0, words: { as: your fit members } }
  injured: { is: band where laid_up > 0, words: { as: the injured } }
  curable: { is: injured where not festering }
  stash:
    type: list of item
    start: >-
      [new item(what: standard_weapon), new item(what: standard_weapon),
      new item(what: light_weapon), new item(what: militia_armour)]
    words: { as: your stash }
  owns:
    takes: "thing: goods"
    is: any(stash, what == thing)
    words: { yes: "your stash has the {thing}", no: "your stash has no {thing}" }
  threats:
    type: list of threat
    start: "[new threat(home: sallow, level: 2), new threat(home: kiln_end, level: 2)]"
  village: { type: villages, start: sallow, label: village }
  menace: { is: first(threats where home == village) }
  cleared:
    is: all(threats, level == 0)
    words: { yes: every threat in this region is at 0, no: a threat remains }
  organised:
    is: any(band, organiser)
    words: { yes: you have an organiser, no: you have no organiser }
  haggling:
    is: any(band, barterer)
    words: { yes: you have a barterer, no: you have no barterer }

kinds:
  member:
    tags: [organiser, barterer]
    name: { type: text, label: Name }
    skill: { start: 0, min: 0, max: 3 }
    laid_up: { start: 0, min: 0, label: turns laid up }
    festering: { start: false, resets: new_turn }
  item:
    tags: [fine, quick]
    what: { type: goods }
    name: { is: '"{if(fine, ''fine '', '''')}{if(quick, ''quick '', '''')}{what}"' }
    rush: { is: "what.charge + if(fine, 2, 0)" }
    stand: { is: "what.hold + if(fine, 2, 0)" }
    shot: { is: "what.volley + if(quick, 5, 0)" }
  threat:
    home: { type: villages }
    level: { start: 0, min: 0 }

sets:
  place: { weapon: weapon, suit: armour, shield: shield, helmet: helmet, pack: backpack, home: stash }

moments:
  new_turn: { label: the next turn, unit: turn }

views:
  - title: The band
    figures:
      - { label: Village, value: village }
      - { label: Gold, value: gold }
      - { label: Story, value: story }
      - { label: Actions, value: actions, if: actions > 0 }
      - { label: Hangers-on, value: hangers, if: hangers > 0 and not in_battle }
      - { label: At the forge, value: '"{forging}, {plural(forge_turns, ''turn'')}"', if: forging != none }
  - title: The battle
    if: in_battle
    figures:
      - { label: Enemy, value: enemy }
      - { label: Save %, value: save }
      - { label: Standing, value: count(upright) + hangers }
  - title: Members
    list: band
    lines: 8
    columns:
      - name
      - skill
      - { label: Laid up, value: laid_up, if: laid_up > 0 }
      - label: Gifts
        value: 'if(organiser and barterer, "organiser, barterer", if(organiser, "organiser", "barterer"))'
        if: organiser or barterer
  - title: Threats
    list: threats
    lines: 4
    columns: [{ label: Village, value: home }, { label: Threat, value: capital(home.trouble) }, level]
  - title: Stash
    if: any(stash)
    list: stash
    lines: 16
    columns: [{ label: Item, value: capital(name) }]
  - { title: Turns, track: turn, from: 1, to: 16, group: 4 }

print:
  sheet:
    - title: The band
      figures:
        - { label: Village, value: village, note: Sallow to start }
        - { label: Gold, value: gold, note: 12 to start }
        - { label: Story points, value: story, note: 1 to start }
        - { label: At the forge, value: forging }
    - { title: Turns, track: turn, from: 1, to: 16, group: 4 }
    - title: Members
      list: band
      lines: 8
      columns: [name, skill, { label: Laid up, value: laid_up }, organiser, barterer]
    - { title: Threats, list: threats, lines: 4, columns: [{ label: Village, value: home }, level] }
    - title: The battle
      figures:
        - { label: Their strength, value: enemy, note: From the village }
        - { label: Hangers-on, value: hangers, note: To make up eight }
        - { label: Volley, value: "sum(carried, shot)" }
        - { label: Charge, value: charge_power }
        - { label: Hold, value: hold_power }
        - { label: Save, value: save, note: "30 and up, to 85" }
    - { title: Stash, list: stash, lines: 12, columns: [{ label: Item, value: name }] }
