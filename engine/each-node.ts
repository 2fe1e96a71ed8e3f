/** Calls `visit` on every object in a piece of the graph. */
export function eachNode(piece: unknown, visit: (node: Record<string, unknown>) => void): void {
  if (typeof piece !== 'object' || piece === null) return;
  if (Array.isArray(piece)) {
    for (const child of piece) if (typeof child === 'object') eachNode(child, visit);
    return;
  }
  const node = piece as Record<string, unknown>;
  visit(node);
  for (const key in node) if (typeof node[key] === 'object') eachNode(node[key], visit);
}
