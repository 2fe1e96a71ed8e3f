import type { JSX } from 'preact';
import type { Story } from '../../../schema/story-map.ts';

interface Props {
  parts: Story['parts'];
  /** Missing while the map shows only one section's surroundings. */
  folded: number[] | undefined;
  onFold(parts: number[]): void;
}

const figure = (count: number): string => count.toLocaleString('en');

/** Words and sections, by part and in all. A part's box says whether it is unfolded. */
export function Totals({ parts, folded, onFold }: Props): JSX.Element {
  const all = parts.map((_, index) => index);
  const hasParts = parts.length > 1;
  const row = (title: string, of: number[]): JSX.Element => {
    const sum = (key: 'sections' | 'words'): number =>
      of.reduce((total, index) => total + (parts[index]?.[key] ?? 0), 0);
    const isOpen = !!folded && of.every((index) => !folded.includes(index));
    const others = (folded ?? all).filter((index) => !of.includes(index));
    return (
      <tr key={String(of)}>
        <th scope="row">
          <label dir="auto">
            <input
              type="checkbox"
              hidden={!hasParts}
              disabled={!hasParts}
              title="Unfolded"
              checked={isOpen}
              onChange={() => onFold(isOpen ? [...others, ...of] : others)}
            />
            {title}
          </label>
        </th>
        <td>{figure(sum('sections'))}</td>
        <td>{figure(sum('words'))}</td>
      </tr>
    );
  };
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col">Sections</th>
          <th scope="col">Words</th>
        </tr>
      </thead>
      <tbody>{hasParts && parts.map(({ title }, index) => row(title, [index]))}</tbody>
      <tfoot>{row('In all', all)}</tfoot>
    </table>
  );
}
