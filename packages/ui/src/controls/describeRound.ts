import type { HangmanView } from '@hangman-kit/core';
import type { GameTexts } from '../messages/defaults.ts';
import { inCase, type CaseProps } from '../text/inCase.ts';
import { spellOut } from '../text/spellOut.ts';

export type Described = CaseProps &
  Pick<HangmanView, 'status' | 'livesLeft' | 'lastMove' | 'answer' | 'slots' | 'locale'>;

interface Description {
  /** What just happened. Once the round is over, the answer is to follow it. */
  news: string;
  /** The word, spelled out, while the round is in play. */
  word: string;
  /** The guesses left, while the round is in play. */
  lives: string;
  /** All of that as one text, which differs after each guess so that each is spoken. */
  announcement: string;
}

export function describeRound(round: Described, text: GameTexts): Description {
  const { status, livesLeft, lastMove, answer, slots, locale } = round;
  if (status !== 'playing') {
    const news = text[status];
    return {
      news,
      word: '',
      lives: '',
      announcement: answer ? `${news} ${text.answer} ${answer}` : news,
    };
  }
  const news = lastMove ? describeMove(lastMove, round, text) : text.start;
  const word = ` ${spellOut(slots, locale, text)}. `;
  const lives = text.livesLeft(livesLeft);
  const variation = (lastMove?.times ?? 1) % 2 ? '' : '\u00a0';
  return { news, word, lives, announcement: news + word + lives + variation };
}

function describeMove(
  move: NonNullable<HangmanView['lastMove']>,
  { locale, lowerCase }: Described,
  text: GameTexts,
): string {
  const guess = inCase(move.typed ?? move.value, locale, lowerCase);
  const isWord = move.type === 'guessWord';
  switch (move.outcome) {
    case 'hit':
      return move.type === 'reveal' ? text.revealed(guess) : text.hit(guess, move.count);
    case 'miss':
      return isWord ? text.wordMiss(guess) : text.miss(guess);
    case 'repeat':
      return text.repeat(guess);
    case 'invalid':
      if (isWord)
        return move.noKey ? text.noKey(inCase(move.noKey, locale, lowerCase)) : text.invalidWord;
      return /^\p{L}\p{M}*$/u.test(guess) ? text.noKey(guess) : text.invalidLetter;
  }
}
