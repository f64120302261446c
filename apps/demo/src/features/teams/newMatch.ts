import { createGame } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { lists } from '../../data/lists.ts';
import type { Match } from '../../data/matches.ts';
import { getSettings, levels } from '../../data/settings.ts';
import { entryOf, loadBuiltIn } from '../../data/wordLists.ts';

interface Choice extends Pick<Match, 'teams' | 'list' | 'title'> {
  wordCount: number;
}

/** A saved list is played by its own rules, and a built-in one by the settings. */
export async function newMatch({ wordCount, ...choice }: Choice): Promise<Match> {
  const settings = getSettings();
  const saved = lists.get(choice.list);
  const { language, picture, lives, lowerCase, shuffle, words } = saved ?? {
    ...settings,
    ...levels[settings.level],
    ...(await loadBuiltIn(settings.wordLanguage, choice.list)),
    lowerCase: false,
    shuffle: true,
  };
  const entries = words.map(entryOf);
  const dealt = (shuffle ? shuffled(entries) : entries).slice(0, wordCount);
  // A free letter would be a point for nothing.
  const first = createGame(dealt[0]!, { alphabet: alphabets[language], lives, freeLetters: 0 });
  return {
    ...choice,
    ...{ language, picture, lowerCase, words: dealt, rounds: [first] },
    hintMode: saved ? 'shown' : 'on-request',
    isHintOpen: false,
    stage: 'playing',
  };
}

function shuffled<T>(items: readonly T[]): T[] {
  const ranked = items.map((item) => ({ item, rank: Math.random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
