import { checkWord } from '@hangman-kit/core/engine';
import { readWordList, WordListError, type WordListReport } from '@hangman-kit/words/read';
import { alphabets, type Language } from '../../language/languages.ts';
import type { Draft } from '../../data/drafts.ts';
import { editableText } from './editableText.ts';
import { suggestLanguage } from './suggestLanguage.ts';

const SAMPLE_SIZE = 500;

export interface Source extends Pick<Draft, 'language' | 'options'> {
  content: File | string;
}

export interface Examination {
  report?: WordListReport;
  error?: WordListError['code'];
  skipped: WordListReport['skipped'];
  betterLanguage?: Language;
  lettersWithoutKey: string[];
  /** Words that their own hint contains. */
  givenAway: string[];
  /** Entries that look like a word and its hint run together. */
  runTogether: string[];
  /** A file's words as text, which a draft can keep. */
  asText?: Pick<Draft, 'text' | 'options'>;
}

/** Reads a list and looks for what a teacher should be warned of. */
export async function examine({ content, language, options }: Source): Promise<Examination> {
  const alphabet = alphabets[language];
  const isFile = typeof content !== 'string';
  const outcome = await readWordList(isFile ? content : new Blob([content]), {
    ...options,
    alphabet,
  }).catch((error: unknown) => {
    if (error instanceof WordListError) return error;
    throw error;
  });
  const { skipped } = outcome;
  const words = outcome instanceof WordListError ? [] : outcome.words;
  const sample = [
    ...words.slice(0, SAMPLE_SIZE).map(({ word }) => word),
    ...skipped.slice(0, SAMPLE_SIZE).map(({ text }) => text.slice(0, 200)),
  ];
  const fold = (text: string): string => text.normalize().toLocaleLowerCase(language);

  return {
    ...(outcome instanceof WordListError
      ? { error: outcome.code }
      : { report: outcome, asText: isFile ? editableText(words) : undefined }),
    skipped,
    betterLanguage: suggestLanguage(sample, language),
    lettersWithoutKey: [
      ...new Set(words.flatMap(({ word }) => checkWord(word, alphabet).lettersWithoutKey)),
    ],
    runTogether: findRunTogether(words),
    // A short word turns up inside others by chance, so it counts only on its own.
    givenAway: words
      .filter(({ word, hint = '' }) =>
        (word.length > 3 ? fold(hint) : fold(hint).split(/\P{L}+/u)).includes(fold(word)),
      )
      .map(({ word }) => word),
  };
}

function findRunTogether(words: WordListReport['words']): string[] {
  const lengthOf = (word: string): number => word.split(' ').length;
  const areMostlyWords =
    words.filter(({ word }) => lengthOf(word) === 1).length * 2 >= words.length;
  const looksSplittable = (word: string): boolean =>
    /[:=→(/]|\s[-–—]|[-–—]\s|^\S+-\S+ \S+ /.test(word) || (areMostlyWords && lengthOf(word) > 3);
  return words.flatMap(({ word, hint }) => (!hint && looksSplittable(word) ? word : []));
}
