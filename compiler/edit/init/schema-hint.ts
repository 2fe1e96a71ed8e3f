/** The comment by which an editor finds a YAML file's schema, and so completes and checks its keys. */
export const schemaHint = (schema: 'book' | 'scenario' | 'table'): string =>
  `# yaml-language-server: $schema=${schema === 'book' ? '.' : '..'}/node_modules/turnto/schema/${schema}.schema.json\n`;
