name: classic
use: [pack]
settings:
  skill: { type: dice, default: d6 + 6, about: How SKILL is rolled }
  stamina: { type: dice, default: 2d6 + 12, about: How STAMINA is rolled }
  luck: { type: dice, default: d6 + 6, about: How LUCK is rolled }
  provisions: { type: number, default: 0, min: 0, about: Meals at the start }
  meal: { type: number, default: 4, min: 1, about: The STAMINA that a meal gives back }
  potion: { type: flag, default: true, about: Whether the hero chooses a potion at the start }
keys:
  items:
    columns:
      attack: { type: number, default: 0 }
      damage: { type: number, default: 0 }
      armour: { type: number, default: 0 }
      heals: { type: number, default: 0 }
      provisions: { type: number, default: 0 }
directives:
  test:
    section: { luck: testing-luck, skill: testing-skill, stamina: testing-stamina }
    example: "::test[luck]"
  fight:
    section: fights
    rows: enemies
    listed: { may_escape: escaped, until_wounded: wounded, may_stop: stopped }
    only: { escaped: may_escape, wounded: until_wounded, beaten: yield > 0, stopped: may_stop or rounds > 0 }
    example: "::fight[Wolf]{skill=6 stamina=8}"
  stop-fight: { section: stopping, example: ":stop-fight" }
opening: setting-out
exports:
  - skill
  - stamina
  - luck
  - initial_skill
  - initial_stamina
  - initial_luck
  - provisions
  - attack
  - wounded
  - hit
  - round_ends
  - fight_ends
  - death
state:
  initial_skill: { start: settings.skill, min: 0, label: Initial SKILL }
  initial_stamina: { start: settings.stamina, min: 0, label: Initial STAMINA }
  initial_luck: { start: settings.luck, min: 0, label: Initial LUCK }
  skill: { start: initial_skill, min: 0, max: initial_skill, label: SKILL }
  stamina: { start: initial_stamina, min: 0, max: initial_stamina, label: STAMINA, at-min: death }
  luck: { start: initial_luck, min: 0, max: initial_luck, label: LUCK }
  provisions: { start: settings.provisions, min: 0, label: Provisions }
  potion: { type: potions, label: Potion }
  foes: { type: list of foe }
  halted: { start: false, hidden: true }
  # Not a flag: a fight can be left without its last lines being run, by a death or a trigger's ::go.
  fighting: { is: within(@fights) }
  gear: { is: "sum(equipment, attack)", label: equipment }
  remedies: { is: equipment where heals > 0 }
  pack.more_notes:
    takes: "thing: items"
    is: >-
      [
        if(thing.attack > 0, "adds {thing.attack} to your Attack Strength", ""),
        if(thing.attack < 0, "takes {-thing.attack} from your Attack Strength", ""),
        if(thing.damage > 0, "your blows do {thing.damage} more damage", ""),
        if(thing.damage < 0, "your blows do {-thing.damage} less damage", ""),
        if(thing.armour > 0, "blows do you {thing.armour} less damage", ""),
        if(thing.armour < 0, "blows do you {-thing.armour} more damage", ""),
        if(thing.heals > 0, "restores {thing.heals} STAMINA once, outside a fight", ""),
        if(thing.provisions > 0, "add {thing.provisions} to your Provisions", "")
      ]
kinds:
  foe:
    name: { type: text, label: Foe }
    skill: { type: number, label: SKILL }
    stamina: { type: number, min: 0, label: STAMINA }
    damage: { start: 2, label: Damage }
    armour: { start: 0, label: Armour }
  clash:
    tags: [landed] # the hero's blow
    strikers: { type: list of foe }
sets:
  potions: { of_skill: Potion of Skill, of_stamina: Potion of Stamina, of_luck: Potion of Luck }
  fortune: { lucky: you are Lucky, unlucky: you are Unlucky }
  verdict: { passed: you pass, failed: you fail }
  outcome:
    won: you win
    escaped: you Escape
    wounded: you are wounded
    beaten: you are beaten
    stopped: the fight is stopped
moments:
  wounded: { label: a wound }
  hit: { label: a blow of yours }
  round_ends: { label: the end of a round, unit: round }
  fight_ends: { label: the end of the fight }
rolls:
  attack: { label: Your Attack Strength }
  luck_test: { label: Test your Luck, words: { yes: You are Lucky., no: You are Unlucky. } }
  skill_test: { label: Test your Skill, words: { yes: You pass., no: You fail. } }
  stamina_test: { label: Test your Stamina, words: { yes: You pass., no: You fail. } }
views:
  - title: Scores
    figures:
      - { value: skill, of: initial_skill }
      - { value: stamina, of: initial_stamina }
      - { value: luck, of: initial_luck }
  - title: Supplies
    figures: [gold, provisions, { value: potion, if: settings.potion and potion != none }]
  - title: Equipment
    list: equipment
    lines: 12
    columns:
      - { label: "", value: it }
      - { label: "", value: pack.notes(it), if: any(pack.notes(it)) }
  - { title: Codewords, list: pack.marks, ticks: true, if: any(pack.marks) }
  - title: The fight
    if: fighting
    sides: [{ title: You, figures: [skill, stamina, luck] }, { title: Foes, list: foes }]
    columns: [name, skill, stamina]
    boxes: 6
    safe: not any(foes) or stamina > 3 * most(foes, damage).damage
pack:
  views: []
