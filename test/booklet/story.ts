const PROSE =
  'The passage runs on between dripping walls, and your lantern shows less of it than you would like. Somewhere ahead ' +
  'an extraordinarily inconsiderate creature is practising scales. ';

/** So many named sections of uneven length. Each leads to the next and to one far off, and the last is the ending. */
export function maze(count) {
  const name = (index) => `Room ${[...String(index)].map((digit) => 'abcdefghij'[digit]).join('')}`;
  const sections = Array.from({ length: count }, (_, index) => {
    const ways = `- To go on, turn to :go[${name(index + 1)}].\n- [Take the stair](<#${name((index * 7 + 3) % count)}>)`;
    return `## ${name(index)}\n\n${PROSE.repeat(1 + (index % 3))}\n\n${index < count - 1 ? ways : '::end[win]'}\n`;
  });
  return sections.join('\n');
}
