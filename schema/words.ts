/**
 * One of the interface's words, with `{blanks}` to fill. One that depends on `{count}` has its `lang`, and a text for
 * each CLDR plural category or exact number that differs from `other`.
 */
export type Template = string | { lang: string; other: string; [form: string]: string };
