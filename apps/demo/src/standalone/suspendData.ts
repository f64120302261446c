import {
  createGame,
  type Move,
  type Quiz,
  type QuizResult,
  type QuizState,
} from '@hangman-kit/core/engine';
import { packMark, unpackMarks } from '../data/marks.ts';

/** SCORM 1.2 allows 4,096 characters. A word takes five, and the round in play up to 1,000. */
export const MAX_SCORM_WORDS = 500;

const MOVES = { g: 'guess', r: 'reveal', u: 'giveUp' } as const;

/**
 * A quiz's first pass in plain ASCII, with no quote or backslash for a platform to mangle. Version 1
 * is `1|list|seed|entry|isDone|clock|moves|results`, where a result is its entry in two digits of
 * base 36 and then its mark.
 */
export function suspend({ list, seed, entry, isDone, clock, round, results }: QuizState): string {
  const moves = round.moves.map((move) =>
    'value' in move ? move.type[0] + encodeURIComponent(move.value) : 'u',
  );
  const packed = results.map(
    (result) => result.entry.toString(36).padStart(2, '0') + packMark(result),
  );
  const time = clock ? [clock.now, clock.endsAt] : [];
  return [1, list, seed, entry, Number(isDone), time, moves, packed.join('')].join('|');
}

/** What `suspend` wrote. The tag checks it, as it does any state. */
export function resume(text: string, quiz: Quiz): QuizState | null {
  const [version, list = '', seed, entry, isDone, time, moves = '', results = ''] = text.split('|');
  try {
    if (version !== '1') return null;
    const [now = 0, endsAt = 0] = time!.split(',').map(Number);
    const round = createGame(quiz.words[Number(entry)]!, quiz);
    return {
      version: 1,
      list,
      seed: seed || null,
      total: quiz.words.length,
      entry: Number(entry),
      round: { ...round, moves: moves.split(',').filter(Boolean).map(moveOf) },
      clock: time ? { now, endsAt } : null,
      results: (results.match(/.{5}/g) ?? []).map(resultOf),
      practised: [],
      practice: null,
      isDone: isDone === '1',
    };
  } catch {
    return null;
  }
}

function moveOf(text: string): Move {
  const type = MOVES[text[0] as keyof typeof MOVES];
  return type === 'giveUp' ? { type } : { type, value: decodeURIComponent(text.slice(1)) };
}

function resultOf(text: string): QuizResult<number> {
  return { entry: parseInt(text.slice(0, 2), 36), ...unpackMarks(text.slice(2))[0]! };
}
