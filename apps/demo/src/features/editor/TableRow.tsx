import { useRef, type ClipboardEvent, type KeyboardEvent, type ReactElement } from 'react';
import { IconButton } from '../../controls/Icon.tsx';
import type { Cells, Notation, Row } from '../../data/drafts.ts';
import type { Language } from '../../language/languages.ts';
import { useListText, type ListText } from '../../language/useListText.ts';
import { AsPlayed } from './AsPlayed.tsx';
import { checkRows, type Problem } from './checkRows.ts';
import { keysOfWord } from './keysOfWord.ts';
import { readWord } from './notation.ts';
import { isOut, splitTyped, withEdit, withHints } from './rows.ts';
import type { Editing } from './useDraft.ts';
import { WordKeys } from './WordKeys.tsx';

export type Part = 'word' | 'hint' | 'example' | 'up' | 'down';

interface TableRowProps extends Pick<Editing, 'change'> {
  row: Row;
  /** Its place among the rows, of which there are `count` before the blank one at the end. */
  index: number;
  count: number;
  language: Language;
  notation: Notation;
  hasExample: boolean;
  problem: Problem | undefined;
  canMove: boolean;
  onMove: (step: number, part: Part) => void;
  onGo: (step: number, part: Part) => void;
  /** Enter was pressed with no word to add. */
  onFinish: () => void;
}

export function TableRow(props: TableRowProps): ReactElement {
  const { row, index, count, language, notation, hasExample, problem, canMove } = props;
  const { change, onMove, onGo, onFinish } = props;
  const text = useListText();
  const isJustTyped = useRef(false);
  const name = row.word.slice(0, 40) || String(index + 1);
  const note = noteOn(row, problem, text);
  const pieces = isOut(row) ? undefined : keysOfWord(row.word, language);

  const edit = (cells: Partial<Cells>, field?: string): void =>
    change(({ rows }) => ({ rows: withEdit(rows, row.id, cells) }), field);

  /** Says whether the word had its hint typed after it. */
  function splitOffHint(): boolean {
    const cells = isJustTyped.current && splitTyped(row);
    isJustTyped.current = false;
    if (cells) edit(cells);
    return !!cells;
  }

  function onKeyDown(event: KeyboardEvent, part: Part): void {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!step || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (event.key !== 'Enter') (event.altKey ? onMove : onGo)(step, part);
    else if (index === count) onFinish();
    else if (part === 'word' && !splitOffHint()) onGo(0, 'hint');
    else if (part !== 'example' && hasExample) onGo(0, 'example');
    else onGo(1, 'word');
  }

  function onPasteColumn(event: ClipboardEvent, part: 'hint' | 'example'): void {
    const hints = event.clipboardData
      .getData('text')
      .trimEnd()
      .split(/\r\n|[\r\n]/);
    if (hints.length < 2 || hints.some((hint) => hint.includes('\t'))) return;
    event.preventDefault();
    const trimmed = hints.map((hint) => hint.trim());
    change((draft) => {
      const { problems } = checkRows(draft);
      const isStruck = (each: Row): boolean => isOut(each) || !!problems.get(each)?.isFatal;
      return { rows: withHints(draft.rows, row.id, trimmed, isStruck, part) };
    });
  }

  const cell = (part: 'word' | 'hint' | 'example', label: string): ReactElement => (
    <input
      data-part={part}
      dir="auto"
      lang={part === 'hint' ? undefined : language}
      aria-label={`${label} ${index + 1}`}
      aria-describedby={note && `note-${row.id}`}
      placeholder={part === 'word' && index === count ? text.anotherWord : label}
      autoComplete="off"
      autoCapitalize="off"
      enterKeyHint="next"
      value={row[part] ?? ''}
      onChange={({ target }) => {
        isJustTyped.current = part === 'word';
        edit({ [part]: target.value }, `${part} ${row.id}`);
      }}
      onKeyDown={(event) => onKeyDown(event, part)}
      onBlur={splitOffHint}
      onPaste={part === 'word' ? undefined : (event) => onPasteColumn(event, part)}
    />
  );

  const mover = (part: 'up' | 'down', step: number, label: string): ReactElement => (
    <IconButton
      icon={part}
      label={`${label}: ${name}`}
      data-part={part}
      data-repeats
      isOff={!canMove || index + step < 0 || index + step >= count}
      onClick={() => onMove(step, part)}
    />
  );

  return (
    <li data-id={row.id} data-out={isOut(row) || problem?.isFatal || undefined}>
      <span className="number" aria-hidden>
        {index < count ? index + 1 : '+'}
      </span>
      {cell('word', text.word)}
      {cell('hint', text.game.hint)}
      {hasExample && cell('example', text.example)}
      {index < count && (
        <>
          {mover('up', -1, text.moveUp)}
          {mover('down', 1, text.moveDown)}
          <IconButton
            icon={isOut(row) ? 'again' : 'close'}
            label={`${isOut(row) ? text.putBack : text.leaveOut}: ${name}`}
            onClick={() => edit({ isLeftOut: !isOut(row) })}
          />
        </>
      )}
      {pieces && (
        <WordKeys pieces={pieces} language={language} onChange={(word) => edit({ word })} />
      )}
      {!isOut(row) && (
        <AsPlayed {...readWord(row.word.trim(), notation, language)} example={row.example} />
      )}
      {note && (
        <small id={`note-${row.id}`} data-problem={problem?.name}>
          {note}
        </small>
      )}
    </li>
  );
}

function noteOn(row: Row, problem: Problem | undefined, text: ListText): string | undefined {
  if (row.isAway && row.origin?.sheet)
    return `${text.leftOut} (${text.sheet}: ${row.origin.sheet})`;
  if (!problem) return isOut(row) ? text.leftOut : undefined;
  if (problem.name === 'noKey') return text.game.lettersWithoutKey(problem.letters!.join(', '));
  return problem.isFatal ? `${text.leftOut}: ${text[problem.name]}` : text[problem.name];
}
