import { createGame, createQuiz, hangmanReducer, quizReducer } from '@hangman-kit/core';
import type { Quiz, QuizAction, QuizResult, QuizState } from '@hangman-kit/core';
import { oldLessons, type Run } from '../../data/lessons.ts';
import { USUAL_HELP } from '../../data/listSchema.ts';
import { rounds } from '../../data/rounds.ts';

/** A lesson that the first release stored for these words, as a run, if it had the same rules. */
export function runFromOldLesson(wordsId: string, quiz: Quiz): Run | undefined {
  const old = oldLessons.get(wordsId);
  const oldRound = rounds.get(`lesson-${wordsId}`);
  const hasSameRules =
    (oldRound?.state.rules.lives ?? quiz.lives) === quiz.lives &&
    quiz.freeLetters === USUAL_HELP.freeLetters &&
    !quiz.seconds &&
    !quiz.spelling;
  const fresh = old && hasSameRules && createQuiz(quiz);
  if (!fresh || !old.order.length || old.order.some((entry) => !quiz.words[entry])) return;

  const { run, order, start, outcomes } = old;
  const played = outcomes.map(({ won, misses }, place): QuizResult<number> => {
    const loss = misses < fresh.round.rules.lives ? 'gave-up' : 'lost';
    return { entry: order[place]!, outcome: won ? 'won' : loss, misses, freeLetters: 0 };
  });
  const practice = played.slice(quiz.words.length);
  const isDone = played.length >= order.length;
  const entry = order[isDone ? order.length - 1 : played.length]!;
  const round = createGame(quiz.words[entry]!, quiz);

  const state: QuizState = {
    ...fresh,
    seed: quiz.shuffle ? run : null,
    entry,
    round: isDone ? hangmanReducer(round, { type: 'giveUp' }) : round,
    results: played.slice(0, quiz.words.length),
    practised: [...new Map(practice.map((result) => [result.entry, result])).values()],
    practice: start ? order.slice(start) : null,
    isDone,
  };
  const moves = oldRound?.id === `${run}-${played.length}` ? oldRound.state.moves : [];
  const actions = moves.map((move): QuizAction => {
    if (move.type === 'giveUp') return move;
    return move.type === 'guessWord'
      ? { type: move.type, word: move.value }
      : { type: move.type, letter: move.value };
  });
  return {
    id: run,
    state: { ...actions.reduce((each, action) => quizReducer(each, action, quiz), state) },
  };
}
