import { Document } from 'yaml';
import type { ViewSpec } from '../../../schema/generated/book.ts';
import { validateBook } from '../../../schema/generated/validators.js';
import type { View } from '../../../schema/graph.ts';
import type { Yaml } from '../parse/yaml.ts';
import { schemaFaults } from '../parse/yaml-messages.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import { resolveViews } from '../semantics/names/views.ts';
import type { Given } from './given.ts';
import { qualified } from './library.ts';

function areViews(yaml: Yaml, { diagnostics }: Symbols): yaml is Yaml<ViewSpec[]> {
  if (validateBook({ title: '', views: yaml.value })) return true;
  for (const { path, atKey, message, hint } of schemaFaults(validateBook.errors ?? [], new Document(), '')) {
    const place = path.slice(1).reduce((inner, key) => inner.at(key), yaml);
    diagnostics.report('schema', atKey ? place.keySpan : place.span, message, hint);
  }
  return false;
}

/** The libraries' panels of the sheet. */
export function libraryViews({ settings }: Given, symbols: Symbols): View[] {
  return symbols.scopes.libraries.flatMap((library) => {
    const given = settings.get(qualified(library, 'views'));
    const views = given ? areViews(given, symbols) && given : library.file.get('views');
    return views ? resolveViews(views, symbols).map((view) => ({ ...view, library: library.name })) : [];
  });
}
