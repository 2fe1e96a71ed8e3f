/** Calls `visit` on every object in a piece of the graph. */
export function eachNode(value: unknown, visit: (node: Record<string, unknown>) => void): void {
  if (typeof value !== 'object' || value === null) return;
  if (!Array.isArray(value)) visit(value as Record<string, unknown>);
  for (const child of Object.values(value)) eachNode(child, visit);
}
