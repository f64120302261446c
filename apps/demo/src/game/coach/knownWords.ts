import * as alphabets from '@hangman-kit/core/alphabets';
import { createSolver, type Solver } from '@hangman-kit/core/solver';
import { loadPictureWords } from '../../data/loadPictureWords.ts';
import { entryOf, loadBuiltIn } from '../../data/wordLists.ts';
import type { Language } from '../../language/languages.ts';
import { once } from '../../once.ts';

/** What the computer knows of a language: its picture words, and in English the dictionary too. */
export async function knownWords(language: Language): Promise<string[]> {
  const [pictures, dictionary] = await Promise.all([
    loadPictureWords(language),
    language === 'en' ? loadBuiltIn(language, 'dictionary') : { words: [] },
  ]);
  return [...new Set([...pictures, ...dictionary.words].map((each) => entryOf(each).word))];
}

export async function solverOf(words: string[], language: Language): Promise<Solver> {
  const solver = createSolver(words, alphabets[language]);
  await solver.prepare();
  return solver;
}

export const loadSolver = once(async (language: Language) => {
  const words = await knownWords(language);
  return { solver: await solverOf(words, language), wordCount: words.length };
});
