import type { Doubt, WordListReading } from '@hangman-kit/words/read';
import type { Row } from '../../data/drafts.ts';
import type { ListText } from '../../language/useListText.ts';

export interface Question {
  id: string;
  text: string;
  doubt: Doubt;
  line: number | undefined;
  /** The answer that the table shows now. */
  assumed: boolean;
}

const short = (text = ''): string =>
  `\u2068${text.length > 40 ? `${text.slice(0, 39)}…` : text}\u2069`;

/** Each doubt as a question with a yes and a no, about the first of its rows that shows it. */
export function questionsFor(
  { doubts, layout }: Pick<WordListReading, 'doubts' | 'layout'>,
  rows: Row[],
  settled: string[],
  text: ListText,
): Question[] {
  return doubts.flatMap((doubt) => {
    const { kind, options } = doubt;
    // A doubt with no other reading is about each of its lines in turn.
    const idOf = (line?: number): string =>
      `${kind} ${options && !/title|header/.test(kind) ? '' : line}`;
    // One who has said that a row is no title has said that it is a word.
    const isSettled = (line: number): boolean =>
      settled.includes(idOf(line)) || (!options && settled.includes(`title ${line}`));
    const lines = new Set(doubt.lines.filter((line) => !isSettled(line)));
    const isAboutPairs = kind === 'separator' || kind === 'hint-column';
    const row = rows.find(({ line, hint }) => lines.has(line!) && (hint || !isAboutPairs));
    if (kind === 'sheet' ? settled.includes(idOf()) : !row) return [];

    const word = short(row?.word);
    const whole = short([row?.word, row?.hint].filter(Boolean).join(', '));
    const ask = (question: string, assumed: boolean): Question[] => [
      { id: idOf(row?.line), text: question, doubt, line: row?.line, assumed },
    ];
    switch (kind) {
      case 'title':
        return ask(text.askTitle({ text: whole }), !!row?.isLeftOut);
      case 'header':
        return ask(text.askHeader({ text: whole }), layout.header);
      case 'separator':
      case 'hint-column':
        return ask(text.askHint({ hint: short(row?.hint), word }), true);
      case 'columns':
        return ask(text.askWord({ word }), true);
      case 'every-cell':
        return ask(text.askEveryCell, !!layout.everyCell);
      case 'sheet':
        return ask(text.askSheet({ name: short(layout.sheet) }), true);
      case 'html':
        return ask(text.askHtml, true);
      case 'hint-in-word':
        return ask(text.askSplit({ text: word }), false);
      case 'brackets':
        return ask(text.askBrackets({ text: word }), false);
      case 'bullets':
        return ask(text.askBullets({ text: word }), false);
      default:
        return ask(text.askOwnWord({ text: word }), !row?.isLeftOut);
    }
  });
}
