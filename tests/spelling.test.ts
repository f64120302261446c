import * as alphabets from '@hangman-kit/core/alphabets';
import { createQuiz, getQuizView, quizReducer } from '@hangman-kit/core/engine';
import { packs } from '@hangman-kit/words';
import { expect, test } from 'vitest';
import { spell } from '../packages/core/src/engine/spell.ts';
import { accentKeys } from '../packages/ui/src/teaching/accentKeys.ts';

test.each(Object.keys(alphabets))(
  '%s: every picture word can be tapped, accents and all',
  async (language) => {
    const alphabet = alphabets[language];
    const own = packs.filter(
      (pack) => pack.language === language && /animals|food|countries/.test(pack.id),
    );
    const words = (await Promise.all(own.map((pack) => pack.load()))).flatMap((pack) =>
      pack.words.map(({ word }) => word),
    );
    const quizOf = (word) => ({ words: [word], alphabet, spelling: 'only', accents: true });
    const isRight = (word, text) =>
      quizReducer(createQuiz(quizOf(word)), { type: 'spell', text }, quizOf(word)).spelling.isRight;

    const keys = getQuizView(createQuiz(quizOf(words[0])), quizOf(words[0])).letters.map(
      ({ letter }) => letter,
    );
    const { forms, others } = accentKeys(words, keys, alphabet);
    const offered = new Set([...forms.flat(), ...others]);
    const tapped = (word) =>
      [...word.toLocaleLowerCase(language).replace(/[’ʼ׳]/g, "'")].flatMap((char) =>
        offered.has(char) ? char : spell(char, alphabet).flatMap(({ key }) => key ?? []),
      );

    expect(words.length).toBeGreaterThan(200);
    expect(words.filter((word) => !isRight(word, tapped(word).join('')))).toEqual([]);
    expect(words.filter((word) => isRight(word, [keys[1], ...tapped(word)].join('')))).toEqual([]);
    // The row has room for eighteen.
    expect(
      others.length + Math.max(0, ...forms.map(({ length }) => length - 1)),
    ).toBeLessThanOrEqual(18);
  },
);
