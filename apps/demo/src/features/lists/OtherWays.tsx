import { useState, type ReactElement } from 'react';
import { Choices } from '../../controls/Choices.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { Select } from '../../controls/Select.tsx';
import { changeAssignment, type Known } from '../../data/assignments.ts';
import type { SharedList } from '../../data/assignmentSchema.ts';
import { escapeMarkup } from '../../data/pageOf.ts';
import { useListText } from '../../language/useListText.ts';
import { MAX_SCORM_WORDS } from '../../standalone/suspendData.ts';

type Way = 'embed' | 'file' | 'scorm';

const PASS_MARKS = [undefined, 50, 60, 70, 75, 80, 90, 100];

interface OtherWaysProps {
  list: SharedList;
  known: Known;
  code: string | null | undefined;
}

/** The ways to share a list that are not a link. */
export function OtherWays({ list, known: [id, assignment], code }: OtherWaysProps): ReactElement {
  const text = useListText();
  const { passMark } = assignment;
  const [way, setWay] = useState<Way>('embed');
  const [hasFailed, setFailed] = useState(false);

  function fetchFile(): void {
    setFailed(false);
    import('./packageList.ts')
      .then(({ downloadPage, downloadScorm }) =>
        way === 'file' ? downloadPage(list) : downloadScorm(list, { passMark, text }),
      )
      .catch(() => setFailed(true));
  }

  const address = new URL(`embed.html#${code}`, location.href);
  const frame = `<iframe src="${address}" title="${escapeMarkup(list.title)}" width="100%" height="560" allow="clipboard-write" style="border:0"></iframe>`;
  const isTooLong =
    way === 'embed' ? code === null : way === 'scorm' && list.words.length > MAX_SCORM_WORDS;

  return (
    <details>
      <summary>{text.otherWays}</summary>
      <div className="stack">
        <Choices
          label={text.wherePlayed}
          options={[
            { value: 'embed', label: text.inWebPage, detail: 'iframe' },
            { value: 'file', label: text.asFile, detail: 'HTML' },
            { value: 'scorm', label: text.inPlatform, detail: 'SCORM 1.2' },
          ]}
          value={way}
          onChange={setWay}
        />
        <p>{text[`${way}Note`]}</p>
        {way === 'scorm' && (
          <Select
            label={text.passMark}
            options={PASS_MARKS.map((value) => ({ value, label: value ? `${value}%` : text.none }))}
            value={passMark}
            onChange={(mark) => changeAssignment(id, { ...assignment, passMark: mark })}
          />
        )}
        {isTooLong ? (
          <p className="notice">
            {way === 'embed'
              ? text.tooLongForLink
              : text.tooLongForScorm({ count: MAX_SCORM_WORDS })}
          </p>
        ) : way === 'embed' ? (
          <div className="share">
            <div className="row">
              <label className="field">
                <span>{text.embedCode}</span>
                <input readOnly dir="ltr" value={frame} onFocus={({ target }) => target.select()} />
              </label>
              <CopyButton label={text.copy} content={frame} />
            </div>
          </div>
        ) : (
          <button className="button suggestion" onClick={fetchFile}>
            {text.downloadFile}
          </button>
        )}
        {hasFailed && (
          <p className="notice warning" role="alert">
            {text.loadFailed}
          </p>
        )}
      </div>
    </details>
  );
}
