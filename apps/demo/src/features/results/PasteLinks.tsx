import { useState, type ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useListText } from '../../language/useListText.ts';
import { MAX_PASTED_LENGTH, takeIn, type Intake } from './takeIn.ts';

const MOST_NAMED = 50;

/** Takes a batch of messages, and says what became of their links. */
export function PasteLinks(): ReactElement {
  const text = useListText();
  const [messages, setMessages] = useState('');
  const [intake, setIntake] = useState<Intake>();

  async function add(pasted: string): Promise<void> {
    const next = await takeIn(pasted);
    setIntake(next);
    // What has a damaged link in it stays, to be mended.
    if (next.bookIds.length && !next.damaged.length) setMessages('');
  }

  return (
    <section className="paste-links">
      <label className="field">
        <span>{text.pasteLinks}</span>
        <textarea
          dir="auto"
          maxLength={MAX_PASTED_LENGTH}
          value={messages}
          onChange={({ target }) => setMessages(target.value)}
        />
      </label>
      <div className="row">
        <Button isOff={!messages.trim()} onClick={() => add(messages)}>
          {text.add}
        </Button>
      </div>
      <div className="stack tight" role="status">
        {intake && <IntakeReport intake={intake} />}
      </div>
    </section>
  );
}

function IntakeReport({ intake }: { intake: Intake }): ReactElement {
  const text = useListText();
  const { added, repeated, damaged, isKept } = intake;
  return (
    <>
      <p className="notice">
        {added + repeated + damaged.length
          ? text.linksRead({ count: added, total: repeated })
          : text.noLinks}
      </p>
      {!isKept && <p className="notice warning">{text.cannotSave}</p>}
      {damaged.slice(0, MOST_NAMED).map(({ line, before, code }, index) => (
        <p key={index} className="notice warning">
          <b>{text.line({ line })}</b> <bdi>{before && `(${before})`}</bdi>{' '}
          <span>{text[code]}</span>
        </p>
      ))}
    </>
  );
}
