import { STORY } from './editor.ts';

const withCrlf = (text: string) => text.replaceAll('\n', '\r\n');

/** Every file has CRLF, and astral characters stand before its names, so that a position that is miscounted shows. */
export const BOOK = {
  'book.yaml': withCrlf(`title: The 🐉 Quarry
use: [pack]
pack: { gold: 3 }
items:
  rope: a coil of 🪢 rope
  lamp: { name: a lamp, size: 2 }
codewords: [heron]
state:
  wit: { label: "🦉 Wit", start: 2, min: 0, max: 6 }
  lit: false
  luck: d6 + 6
  sky: { type: weather, start: clear }
  pet: { type: beast }
  rich: { is: gold > 9 }
sets:
  weather: [clear, foggy]
kinds:
  beast:
    legs: 4
    tame: false
moments:
  dusk: nightfall
`),
  'tables/finds.yaml': withCrlf(`dice: d6
columns:
  worth: number
rows:
  - { text: "🪙 A coin.", key: coin, roll: 1-4, worth: 1 }
  - { text: "💎 A gem.", key: gem, roll: 5-6, worth: 9, go: 2 }
`),
  'scenarios/all.yaml': withCrlf(`- name: 🎲 toll
  start: toll(1)
  setup: wit = 3
  expect: [wit == 3]
`),
  [STORY]: withCrlf(`# The way in

## 1 The gate

🐉 A gate of cold iron. :set[wit += 1; lit = true] You may :take[rope].

::call[toll(amount: 2)]

::roll{table=finds}

- 🐉 Climb to :go[2]{if="lit and has(rope)"}.
- 🐉 Wade to :go[The Ford]{if="sky == foggy or rich"}.
- Or go round, to :go[2].

## 2 The ledge

::roll[2d6]{for="Luck, which is :show[luck]"}

- 2-6: You slip. :mark[heron]
- 7-12: You hold.

\`\`\`rule aloud
say "🐉"; pet = new beast(legs: 3, tame: true)
let prize = finds.gem
say "🐉 {prize.worth} {pet.legs} {pet.tame}"
announce dusk
\`\`\`

::end[win]

### 2a The nest

::end

## The Ford

Brown water runs *fast* here. See :see[2a].

::end[loss]

## Toll

::takes[amount: number, note = "none"]

🐉 :set[gold -= amount]

::return
`),
};

export const CLASSIC = {
  'book.yaml': 'title: T\nuse: [classic]',
  [STORY]: '## 1\n\n::fight[Wolf 🐺]{skill=6 stamina=8}\n\n::end\n',
};
