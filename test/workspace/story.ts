/** A small book in which guards, calls and tables make one section's verdict rest on others. */
export const STORY = {
  'book.yaml': `title: The ferry
state:
  gold: { start: 0, min: 0 }
  lamp: false
  health: { start: 3, min: 0, at-min: drowned }
`,
  'tables/weather.yaml': `dice: d3
rows:
  - { roll: 1, text: Rain., do: health -= 1 }
  - { roll: 2, text: Sun. }
  - { roll: 3, text: A coin., do: gold += 1 }
`,
  'sections/story.md': `# The bank

## 1

Mist. :set[gold += 2]

- :go[2]
- :go[3]

## 2

A lamp. :set[lamp = true]

- :go[3]
- :go[4]{if="gold >= 2"}

## 3

A path.

- :go[4]
- :go[5]{if="lamp"}

## 4

The ferry. :set[gold = 1]

- :go[6]{if="gold == 1"}

## 5

A cave.

- :go[6]{if="lamp"}

## 6

The far side.

- :go[7]{if="gold >= 1"}
- :go[8]
`,
  'sections/z.md': `## 7

::call[toll(1)]

:go[8]

## 8

::roll{table=weather}

::end[win]

## Toll

::takes[n: number]
::says[Pay :show[n]]

Pay. :set[gold -= n]

::return

## Drowned

Cold water.

::end[loss]
`,
};
