import type { QuizGame, QuizResult } from '@hangman-kit/core';
import { spellingTextsWith } from '../messages/teachingDefaults.ts';
import type { Messages } from '../messages/types.ts';

interface Shown<Game> {
  game: Game;
  messages?: Partial<Messages>;
}

export function isRight({ outcome, spelling }: QuizResult): boolean {
  return outcome === 'won' && spelling?.isRight !== false;
}

/** Changes what `describeQuiz` gave, for a quiz that asks for spellings. */
export function describeSpelling<Game extends QuizGame>(shown: Shown<Game>): Shown<Game> {
  const { game, messages } = shown;
  const { index, total, results, isDone, isSpelling, mustSpell, spelling, secondsLeft } = game;
  const text = spellingTextsWith(messages);
  const saying = (changes: Partial<Messages>, other?: Partial<QuizGame>): Shown<Game> => ({
    game: { ...game, ...other },
    messages: { ...messages, ...changes },
  });

  if (isSpelling)
    return saying(
      { idle: `${text.progress(index + 1, total)}. ${text.spellPrompt}` },
      { status: 'idle' },
    );
  if (mustSpell) return saying({ next: text.spellIt });
  if (!spelling) return shown;
  if (isDone)
    return saying({ idle: text.spellingScore(results.filter(isRight).length, results.length) });

  // The verdict is now on the spelling, however the round went.
  return saying(
    {
      won: text.speltRight,
      lost: secondsLeft === 0 && !spelling.typed ? text.timeUp : text.misspelt,
    },
    {
      status: spelling.isRight ? 'won' : 'lost',
      slots: game.slots.map((slot) =>
        slot.state === 'missed' ? { ...slot, state: 'found' } : slot,
      ),
      misses: [],
    },
  );
}
