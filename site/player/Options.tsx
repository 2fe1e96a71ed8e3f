import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import type { Option, Question } from '../../engine/request.ts';
import { plainText } from '../../engine/words.ts';
import type { Inline } from '../../schema/prose.ts';
import { Inlines } from '../prose/Inlines.tsx';
import { percent, type Say } from '../words.ts';
import { Player } from './context.ts';

export type ChoiceRequest = Extract<Question, { kind: 'choice' }>;

/** Labels no longer than this, in characters, stand side by side. */
const SHORT_LABEL = 30;

export const oddsOf = ({ preview }: Option, say: Say): string =>
  preview ? `${preview.label} ${percent(preview.chance, say)}`.trim() : '';

/** A button cannot hold links, so they keep only their words. */
function withoutLinks(text: Inline[]): Inline[] {
  return text.flatMap((node): Inline[] => {
    if (typeof node === 'string' || !('children' in node)) return [node];
    if (node.type === 'ref' && node.children.length === 0) return [{ type: 'strong', children: [node.name] }];
    const children = withoutLinks(node.children);
    return node.type === 'ref' || node.type === 'url' || node.type === 'table-ref' ? children : [{ ...node, children }];
  });
}

interface OptionProps {
  request: ChoiceRequest;
  option: Option;
  shortcut?: string;
  children?: ComponentChild;
}

/** A closed option can still be reached by keyboard, so that its reason is read out. */
export function OptionButton({ request, option, shortcut, children }: OptionProps): ComponentChild {
  const { session } = useContext(Player);
  const choice = request.options.indexOf(option);
  const key = option.open && session.slots.settings.shortcuts ? shortcut : undefined;
  return (
    <button
      type="button"
      class={request.usual?.choice === choice ? 'option usual' : 'option'}
      aria-disabled={!option.open || undefined}
      aria-keyshortcuts={key}
      onClick={() => option.open && session.move({ choice })}
    >
      {children}
      <span class="label">
        <Inlines text={withoutLinks(option.label)} />
        {option.detail && <small class="why"> {plainText(option.detail)}</small>}
        {!option.open && <small class="why"> {plainText(option.why ?? []) || session.say('closed')}</small>}
      </span>{' '}
      {option.preview && <small class="odds">{oddsOf(option, session.say)}</small>}
    </button>
  );
}

interface ListProps {
  request: ChoiceRequest;
  /** Which of the request's options to list. */
  only?: Option[];
  /** Gives them no number keys. */
  keyless?: boolean;
}

export function OptionList({ request, only = request.options, keyless }: ListProps): ComponentChild {
  const listed = only.filter(({ secret }) => !secret);
  const open = listed.filter((option) => option.open && option.role !== 'giveUp' && !keyless);
  const brief =
    listed.length > 1 && listed.every(({ label, detail }) => !detail && plainText(label).length <= SHORT_LABEL);
  const shortcutOf = (option: Option): string | undefined => '123456789'[open.indexOf(option)];
  return (
    listed.length > 0 && (
      <ul class={brief ? 'options brief' : 'options'}>
        {listed.map((option) => (
          <li>
            <OptionButton request={request} option={option} shortcut={shortcutOf(option)} />
          </li>
        ))}
      </ul>
    )
  );
}
