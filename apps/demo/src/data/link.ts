import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord } from '@hangman-kit/core/engine';
import * as v from 'valibot';
import { decode, encode } from './codes.ts';
import { List, USUAL_HELP } from './listSchema.ts';

/**
 * Version 1 is `[title, language, picture, lives, shuffle, [[word, hint?], …]]`, and version 2 adds
 * `freeLetters` and `seconds`. A list that needs neither keeps version 1, which an older installed
 * game can open.
 */
export function encodeList(list: List): Promise<string> {
  const { title, language, picture, lives, shuffle, words, freeLetters, seconds } = list;
  const isUsual = freeLetters === USUAL_HELP.freeLetters && seconds === USUAL_HELP.seconds;
  const entries = words.map(({ word, hint }) => (hint ? [word, hint] : [word]));
  const first = [title, language, picture, lives, shuffle, entries];
  return isUsual ? encode(1, first) : encode(2, [...first, freeLetters, seconds]);
}

export function decodeList(code: string): Promise<List> {
  return decode(code, 2, (content, version) => {
    const [title, language, picture, lives, shuffle, entries, freeLetters, seconds] = content;
    const words = (entries as unknown[][]).map(([word, hint]) =>
      hint === undefined ? { word } : { word, hint },
    );
    const help = version === 1 ? USUAL_HELP : { freeLetters, seconds };
    const list = { title, language, picture, lives, shuffle, words, ...help };
    return v.parse(v.pipe(List, v.check(isPlayable)), list);
  });
}

function isPlayable({ words, language }: List): boolean {
  return words.every(({ word }) => !checkWord(word, alphabets[language]).error);
}
