import type { KeyboardEvent, ReactElement } from 'react';
import { IconButton } from '../../controls/Icon.tsx';
import type { Row } from '../../data/drafts.ts';
import { useListText } from '../../language/useListText.ts';
import type { Problem } from './checkRows.ts';

export type Part = 'word' | 'hint' | 'up' | 'down';

interface TableRowProps {
  row: Row;
  index: number;
  /** How many rows there are, not counting the blank one at the end. */
  count: number;
  language: string;
  problem: Problem | undefined;
  onChange: (change: Partial<Row>, field?: string) => void;
  onMove: (step: number, part: Part) => void;
  onGo: (step: number, part: Part) => void;
}

export function TableRow(props: TableRowProps): ReactElement {
  const { row, index, count, language, problem, onChange, onMove, onGo } = props;
  const text = useListText();
  const name = row.word.slice(0, 40) || String(index + 1);
  const noteId = `note-${index}`;

  function onKeyDown(event: KeyboardEvent, part: Part): void {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!step || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (event.altKey) onMove(step, part);
    else onGo(step, event.key === 'Enter' ? 'word' : part);
  }

  const cell = (part: 'word' | 'hint', label: string): ReactElement => (
    <input
      data-part={part}
      dir="auto"
      lang={part === 'word' ? language : undefined}
      aria-label={`${label} ${index + 1}`}
      aria-describedby={problem || row.isLeftOut ? noteId : undefined}
      placeholder={part === 'word' && index === count ? text.anotherWord : label}
      autoComplete="off"
      autoCapitalize="off"
      enterKeyHint="next"
      value={row[part]}
      onChange={({ target }) => onChange({ [part]: target.value }, `${part} ${index}`)}
      onKeyDown={(event) => onKeyDown(event, part)}
    />
  );

  const mover = (part: 'up' | 'down', step: number, label: string): ReactElement => (
    <IconButton
      icon={part}
      label={`${label}: ${name}`}
      data-part={part}
      data-repeats
      isOff={index + step < 0 || index + step >= count}
      onClick={() => onMove(step, part)}
    />
  );

  return (
    <li data-index={index} data-out={row.isLeftOut || problem?.isFatal || undefined}>
      <span className="number" aria-hidden>
        {index < count ? index + 1 : '+'}
      </span>
      {cell('word', text.word)}
      {cell('hint', text.game.hint)}
      {index < count && (
        <>
          {mover('up', -1, text.moveUp)}
          {mover('down', 1, text.moveDown)}
          <IconButton
            icon={row.isLeftOut ? 'again' : 'close'}
            label={`${row.isLeftOut ? text.putBack : text.leaveOut}: ${name}`}
            onClick={() => onChange({ isLeftOut: !row.isLeftOut })}
          />
        </>
      )}
      {(problem || row.isLeftOut) && (
        <small id={noteId} data-problem={problem?.name}>
          {!problem && text.leftOut}
          {problem?.name === 'noKey' && text.game.lettersWithoutKey(problem.letters!.join(', '))}
          {problem &&
            problem.name !== 'noKey' &&
            `${problem.isFatal ? `${text.leftOut}: ` : ''}${text[problem.name]}`}
        </small>
      )}
    </li>
  );
}
