import { useState, type ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Lines } from '../../controls/Lines.tsx';
import { isolate } from '../../language/isolate.ts';
import { useListText } from '../../language/useListText.ts';
import { factsOf, titleOfSheet } from './describe.ts';
import type { Sheet } from './sheetsOf.ts';
import { MAX_PASTED_LENGTH, takeIn, type Intake } from './takeIn.ts';
import { useClassOf } from './useSheets.ts';

const MOST_NAMED = 50;

interface PasteLinksProps {
  sheets: Sheet[];
  /** The assignment whose table is on the screen. */
  shownId?: string;
}

/** Takes a batch of messages, and says what became of their links. */
export function PasteLinks({ sheets, shownId }: PasteLinksProps): ReactElement {
  const text = useListText();
  const [messages, setMessages] = useState('');
  const [intake, setIntake] = useState<Intake>();

  async function add(pasted: string): Promise<void> {
    const next = await takeIn(pasted);
    setIntake(next);
    // What has a damaged link in it stays, to be mended.
    if (next.read.length && !next.damaged.length) setMessages('');
  }

  return (
    <section className="paste-links">
      <Lines
        label={text.pasteLinks}
        maxLength={MAX_PASTED_LENGTH}
        value={messages}
        onChange={setMessages}
      />
      <div className="row">
        <Button isOff={!messages.trim()} onClick={() => add(messages)}>
          {text.add}
        </Button>
      </div>
      <div className="stack tight" role="status">
        {intake && (
          <IntakeReport intake={intake} sheets={sheets.filter(({ id }) => id !== shownId)} />
        )}
      </div>
    </section>
  );
}

/** It leads to each of the `sheets` that links went to. */
function IntakeReport({ intake, sheets }: { intake: Intake; sheets: Sheet[] }): ReactElement {
  const text = useListText();
  const classOf = useClassOf();
  const { read, added, damaged } = intake;
  const namesIn = ({ id }: Sheet): string[] => [
    ...new Set(read.flatMap(({ assignment, name }) => (assignment.id === id ? isolate(name) : []))),
  ];
  return (
    <>
      <p className="notice">
        {read.length + damaged.length
          ? text.linksRead({ count: added.length, total: read.length - added.length })
          : text.noLinks}
      </p>
      {sheets
        .filter((sheet) => namesIn(sheet).length)
        .map((sheet) => (
          <p key={sheet.id} className="notice">
            <a href={`#/results/${sheet.id}`}>
              {[
                isolate(titleOfSheet(sheet, text)),
                ...classOf(sheet),
                ...factsOf(sheet, text),
              ].join(' · ')}
            </a>
            {`: ${namesIn(sheet).join(', ')}`}
          </p>
        ))}
      {damaged.slice(0, MOST_NAMED).map(({ line, before, code }, index) => (
        <p key={index} className="notice warning">
          <b>{text.line({ line })}</b> <bdi>{before && `(${before})`}</bdi>{' '}
          <span>{text[code]}</span>
        </p>
      ))}
    </>
  );
}
