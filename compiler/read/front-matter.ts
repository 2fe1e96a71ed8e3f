const FRONT_MATTER = /^---[ \t]*\n(?=[ \t\n]*(?:# .*\n)*[\w-]+:(?:\s|$))((?:.*\n){0,200}?)(?:---|\.\.\.)[ \t]*(?=\n|$)/;

/** Parts a Markdown file from the block of YAML that other tools put at its head. `body` keeps every offset. */
export function splitFrontMatter(text: string): { matter: string | undefined; body: string } {
  const found = FRONT_MATTER.exec(text);
  return { matter: found?.[1], body: found ? found[0].replace(/./g, ' ') + text.slice(found[0].length) : text };
}
