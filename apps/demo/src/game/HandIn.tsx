import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { ShareLink } from '../controls/ShareLink.tsx';
import { useCode } from '../controls/useCode.ts';
import { attemptOf, type Play } from '../data/plays.ts';
import { MAX_NAME_LENGTH } from '../data/pupilOf.ts';
import { encodeHandIn, type Signed } from '../data/resultLink.ts';
import { usePageText } from '../language/usePageText.ts';

interface HandInProps extends Pick<Signed, 'list' | 'marks'> {
  label: string;
  play: Play;
  isPrimary?: boolean;
  /** `earlier` is the name that this one mends, if it does. */
  onSign?: (name: string, earlier: string | undefined) => void;
}

/** Asks for a name, and gives a link that carries the result back to whoever sent the words. */
export function HandIn({
  label,
  list,
  play,
  marks,
  isPrimary = true,
  onSign,
}: HandInProps): ReactElement {
  const text = usePageText();
  const [isOpen, setOpen] = useState(false);
  // It is not offered again, since the next pupil at this computer has another.
  const [name, setName] = useState('');
  const [signed, setSigned] = useState<Signed>();
  const lastName = useRef<string>(undefined);

  function sign(): void {
    if (!name.trim()) return;
    setSigned({ list, marks, run: play.id, name: name.trim(), attempt: attemptOf(play, name) });
    onSign?.(name.trim(), lastName.current);
    lastName.current = name.trim();
  }

  return (
    <>
      <button
        className="hm-button"
        data-primary={isPrimary ? '' : undefined}
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <label className="field">
            <span>{text.yourName}</span>
            <input
              dir="auto"
              autoComplete="off"
              enterKeyHint="done"
              maxLength={MAX_NAME_LENGTH}
              value={name}
              onChange={({ target }) => {
                setName(target.value);
                setSigned(undefined);
              }}
              onKeyDown={({ key, nativeEvent }) =>
                key === 'Enter' && !nativeEvent.isComposing && sign()
              }
            />
          </label>
          <div aria-live="polite">{signed && <ResultLink signed={signed} />}</div>
          <div className="answers">
            <button className="button" onClick={() => setOpen(false)}>
              {text.close}
            </button>
            <Button className="button primary" isOff={!name.trim() || !!signed} onClick={sign}>
              {text.makeLink}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function ResultLink({ signed }: { signed: Signed }): ReactElement {
  const text = usePageText();
  return <ShareLink screen="result" code={useCode(encodeHandIn, signed)} note={text.handInNote} />;
}
