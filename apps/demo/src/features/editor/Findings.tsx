import type { WordListReport } from '@hangman-kit/words/read';
import type { ReactElement } from 'react';
import { nameOf, type Language } from '../../language/languages.ts';
import type { PageText as Text } from '../../language/texts/en/pages.ts';
import { usePageText } from '../../language/useText.ts';
import type { Examination } from './examine.ts';
import { nameSeparator } from './separators.ts';

const MOST_SHOWN = 100;
const ERRORS = {
  empty: 'errorEmpty',
  encoding: 'errorEncoding',
  format: 'errorFormat',
  'too-large': 'errorTooLarge',
} as const;
const REASONS = {
  heading: 'heading',
  duplicate: 'duplicate',
  'nothing-to-guess': 'nothingToGuess',
  'too-long': 'tooLong',
} as const;

interface FindingsProps {
  examination: Examination;
  onLanguage: (language: Language) => void;
}

/** In plain words: what was assumed, what deserves a second look, and what was left out. */
export function Findings({ examination, onLanguage }: FindingsProps): ReactElement {
  const text = usePageText();
  const { report, error, skipped, betterLanguage, lettersWithoutKey, givenAway, runTogether } =
    examination;
  const headings =
    report?.headings.map((heading) => ({ ...heading, reason: 'heading' as const })) ?? [];
  const leftOut = [...headings, ...skipped].sort((a, b) => a.line - b.line);
  const warnings = [
    error && text[ERRORS[error]],
    lettersWithoutKey.length > 0 && text.game.lettersWithoutKey(some(lettersWithoutKey)),
    runTogether.length > 0 && text.mayHoldHint(some(runTogether.slice(0, 3))),
    givenAway.length > 0 && text.hintGivesAway(some(givenAway)),
    !!report?.unusedColumns.length &&
      text.unusedColumns(some(report.unusedColumns.map((column) => column + 1))),
    !!report?.unusedSheets.length && text.unusedSheets(some(report.unusedSheets)),
  ].filter((warning) => typeof warning === 'string');

  return (
    <>
      {report && <p className="quiet">{describeLayout(report.layout, text)}</p>}
      <div className="stack tight" aria-live="polite">
        {warnings.map((warning) => (
          <p key={warning} className="notice">
            {warning}
          </p>
        ))}
      </div>
      {betterLanguage && (
        <button className="button suggestion" onClick={() => onLanguage(betterLanguage)}>
          {text.useAlphabet(nameOf(betterLanguage, text.game.locale))}
        </button>
      )}
      {leftOut.length > 0 && (
        <details open={leftOut.length <= 5}>
          <summary>{`${text.leftOut}: ${leftOut.length}`}</summary>
          <ul className="quiet">
            {leftOut.slice(0, MOST_SHOWN).map(({ line, text: entry, reason }, index) => (
              <li key={index}>
                <span>{`${text.line(line)}: `}</span>
                <bdi>{entry.length > 60 ? `${entry.slice(0, 60)}…` : entry}</bdi>
                <span>{` – ${text[REASONS[reason]]}`}</span>
              </li>
            ))}
            {leftOut.length > MOST_SHOWN && <li>{text.andMore(leftOut.length - MOST_SHOWN)}</li>}
          </ul>
        </details>
      )}
    </>
  );
}

function some(items: (string | number)[]): string {
  return items.slice(0, 12).join(', ') + (items.length > 12 ? ', …' : '');
}

function describeLayout(
  { separator, everyCell, wordColumn, hintColumn }: WordListReport['layout'],
  text: Text,
): string {
  const split = separator && text.readSeparator(nameSeparator(separator, text));
  if (everyCell) return [split, text.readEveryCell].join(' ');
  if (!separator && !wordColumn && hintColumn === null) return text.readWhole;
  return [
    split,
    text.readWordColumn(wordColumn + 1),
    hintColumn === null ? '' : text.readHintColumn(hintColumn + 1),
  ].join(' ');
}
