import { digest, labelDigest, mentionsIn } from '../../../engine/outline.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { BookOutline } from '../../../schema/save.ts';

/** What every save of this edition is to remember of it. */
export function bookOutline({ book, state, kinds, tables, sections, views, aliases }: Graph): BookOutline {
  const isShown = mentionsIn(views);
  const isHeld = mentionsIn([state, kinds, [...sections, ...tables].map((unit) => unit.locals ?? [])]);
  const fields = kinds.flatMap(({ id, fields }) => fields.map((field) => ({ ...field, key: `${id}.${field.name}` })));
  const shown = [...state.map((value) => ({ ...value, key: value.name })), ...fields].filter(({ name }) =>
    isShown(name),
  );
  return {
    labels: Object.fromEntries(shown.map(({ key, label }) => [key, label])),
    starts: Object.fromEntries(fields.map(({ key, start }) => [key, start])),
    tables: Object.fromEntries(
      tables.flatMap(({ id, rows }) => (isHeld(id) ? [[id, rows.map(labelDigest).join(' ')]] : [])),
    ),
    aliases: aliases.map(({ from }) => digest(from)),
    ...(book.unnamed ? { unnamed: book.id } : {}),
  };
}
