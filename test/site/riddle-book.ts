/** A book with two riddles. Every word that a reader must not meet unasked is in `SPOILERS`. */
export const SPOILERS = /marmalade|pantry|larder|trapdoor|cellar|dumbwaiter|preserves|quince|echo|belfry/i;

export const RIDDLE_BOOK = {
  'book.yaml': 'title: The Cook\nstate:\n  nerve: { start: 3, min: 0, at-min: fainted }\n',
  'sections/a.md': `Mind the step.

# The house

## Kitchen

The cook glares. :set[nerve -= 1]

She asks what she is stirring. :go[Tell her]{to=marmalade secret}

- [Go up](#landing)
- [Go out](#garden)

## The pantry {#marmalade}

She unlocks it. :go[Lift the trapdoor]{to=cellar}

### The larder {#larder}

Only ever read with the pantry.

## Landing

:::if[visited(marmalade)]
You smell of oranges.
:::

What answers without a mouth? :go[echo]{secret} :go[Go down]{to=kitchen}

### The belfry {#echo}

It rings. :go[Climb down]{to=garden}

## Garden

::roll{table=weather}

::end[win]

## Fainted

::end[loss]

# The dumbwaiter

Quince on every shelf.

## Cellar

::roll{table=preserves}

::roll{table=weather}

:go[Leave by the coal hole]{to=garden}
`,
  'tables/preserves.yaml': 'title: Preserves\ndice: d6\nrows: [{ roll: 1-6, text: Quince jelly. }]',
  'tables/weather.yaml': 'title: Weather\ndice: d6\nrows: [{ roll: 1-6, text: Drizzle. }]',
};

/** Classic numbers for it. The riddles' sections keep their names. */
export const NUMBERS = `named: [marmalade, larder, echo]
numbers: { kitchen: 1, fainted: 2, cellar: 3, garden: 4, landing: 5 }`;
