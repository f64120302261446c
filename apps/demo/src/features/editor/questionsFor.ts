import type { Contents, Row } from '../../data/drafts.ts';
import type { Doubt, Source } from '../../data/sourceSchema.ts';
import { isolate } from '../../language/isolate.ts';
import type { ListText } from '../../language/useListText.ts';
import { markingsIn, type Marking } from './notation.ts';
import { sheetOf } from './sources.ts';

export interface Question {
  id: string;
  text: string;
  source: Source;
  doubt: Doubt;
  row: Row | undefined;
  /** The answer that the table shows now. */
  assumed: boolean;
}

type Wording = Pick<Question, 'text' | 'assumed'>;

const MARKING_OF: Record<string, Marking> = { brackets: 'brackets', 'hint-in-word': 'slashes' };

export const short = (text = ''): string =>
  isolate(text.length > 40 ? `${text.slice(0, 39)}…` : text);

/** Each open doubt of each source as a question with a yes and a no. */
export function questionsFor(
  { sources, rows, language, notation }: Contents,
  text: ListText,
): Question[] {
  // Brackets and slashes are first asked about as markings, and come here only if they are none.
  const isMarked = (kind: string, { word }: Row): boolean => {
    const marking = MARKING_OF[kind];
    return !!marking && notation[marking] !== false && markingsIn(word, language).includes(marking);
  };
  return sources.flatMap((source, at) => {
    const sheet = sheetOf(source);
    const isOwn = ({ origin, isAway }: Row): boolean => origin?.source === at && !isAway;
    return (source.outcome.report?.doubts ?? []).flatMap((doubt) => {
      const { kind, options, words } = doubt;
      const isAboutOneRow = !options || kind === 'title' || kind === 'header';
      const idOf = (row?: Row): string => `${kind} ${isAboutOneRow ? row?.id : sheet}`;
      // One who has said that a row is no title, or has left it out, has said whether it is a word.
      const isSettled = (row?: Row): boolean =>
        source.settled.includes(idOf(row)) ||
        (!options && (source.settled.includes(`title ${row?.id}`) || !!row?.was));

      const lines = new Set(doubt.lines);
      const needsHint = kind === 'separator' || kind === 'hint-column';
      const showsIt = (row: Row): boolean =>
        lines.has(row.origin!.line) &&
        (!words || words.includes(row.was?.word ?? row.word)) &&
        (!needsHint || !!row.hint);
      const row = rows.find(
        (each) => isOwn(each) && showsIt(each) && !isSettled(each) && !isMarked(kind, each),
      );
      if (kind === 'sheet' ? isSettled() : !row) return [];
      return { id: idOf(row), source, doubt, row, ...wording(doubt, source, row, text) };
    });
  });
}

function wording(
  { kind }: Doubt,
  { outcome, isSwapped }: Source,
  row: Row | undefined,
  texts: ListText,
): Wording {
  const { layout } = outcome.report!;
  const [word, hint] = [short(row?.word), short(row?.hint)];
  const cells = [row?.word, row?.hint].filter(Boolean);
  const whole = short((isSwapped ? cells.reverse() : cells).join(', '));
  const ask = (text: string, assumed: boolean): Wording => ({ text, assumed });
  switch (kind) {
    case 'title':
      return ask(texts.askTitle({ text: whole }), !!(row?.was?.isLeftOut ?? row?.isLeftOut));
    case 'heading':
      return ask(texts.askTitle({ text: whole }), true);
    case 'header':
      return ask(texts.askHeader({ text: whole }), layout.header);
    case 'separator':
    case 'hint-column':
      return ask(texts.askHint({ hint, word }), true);
    case 'columns':
    case 'reading':
      return ask(texts.askWord({ word }), true);
    case 'every-cell':
      return ask(texts.askEveryCell, !!layout.everyCell);
    case 'sheet':
      return ask(texts.askSheet({ name: short(layout.sheet) }), true);
    case 'html':
      return ask(texts.askHtml, true);
    case 'hint-in-word':
      return ask(texts.askSplit({ text: word }), false);
    case 'brackets':
      return ask(texts.askBrackets({ text: word }), false);
    case 'bullets':
      return ask(texts.askBullets({ text: word }), false);
    default:
      return ask(texts.askOwnWord({ text: word }), !row?.isLeftOut);
  }
}
