import type { ComponentChild } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { SectionText } from '../book-data.ts';
import { Blocks } from '../prose/Blocks.tsx';
import { Prose, tableHref } from '../prose/context.ts';
import { TableFigure } from '../prose/Table.tsx';
import { Player, type Reading } from './context.ts';
import { Dialog } from './Dialog.tsx';
import { rowIndex } from './journal.ts';

interface ReaderProps {
  /** The last is on show, and the rest are the way back. */
  readings: Reading[];
  setReadings(readings: Reading[]): void;
}

/** A rule or a table, opened over the game. Reading it changes nothing. */
export function Reader({ readings, setReadings }: ReaderProps): ComponentChild {
  const { say, library } = useContext(Player).session;
  const prose = useContext(Prose);
  const reading = readings.at(-1) as Reading;
  const [sections, setSections] = useState<SectionText[]>();
  const body = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let wanted = true;
    const show = (found: SectionText[]): void => {
      if (!wanted) return;
      setSections(found);
      body.current?.scrollTo(0, 0);
      body.current?.focus();
    };
    if ('section' in reading) library.read(reading.section).then(show, () => show([]));
    else show([]);
    return () => {
      wanted = false;
    };
  }, [reading]);

  const table = 'table' in reading ? prose.table(reading.table) : undefined;
  const hit = 'table' in reading && table ? rowIndex(table, reading.row) : undefined;
  const href = table ? !library.data.secretTables.includes(table.id) && tableHref(table.id) : sections?.[0]?.href;
  const tools = (
    <>
      {readings.length > 1 && (
        <button type="button" class="button small" onClick={() => setReadings(readings.slice(0, -1))}>
          {say('back')}
        </button>
      )}
      {href && !library.data.references && <a href={href}>{say('openPage')}</a>}
    </>
  );
  return (
    <Dialog label={say('read')} tools={tools} close={() => setReadings([])}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <div ref={body} class="dialog-body prose" tabIndex={0}>
        {table && <TableFigure table={table} hit={hit} />}
        {!table && sections?.length === 0 && <p class="notice">{say('noticeNotLoaded')}</p>}
        {!table &&
          sections?.map(({ number, title, body: blocks }, index) => (
            <article class={index > 0 ? 'section under' : 'section'}>
              <h2 class="section-heading">
                {number && <span class="number">{number}</span>} {title}
              </h2>
              <Blocks blocks={blocks} />
            </article>
          ))}
      </div>
    </Dialog>
  );
}
