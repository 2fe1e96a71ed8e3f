import type { Flow } from '../flow.ts';

export function checkTodos(flow: Flow): void {
  for (const node of flow.control.withOp('todo')) {
    const note = node.op.note.replace(/\.$/, '');
    flow.report('todo', node, `This is not written yet${note ? `: ${note}` : ''}.`, 'Write it, and remove the ::todo.');
  }
}
