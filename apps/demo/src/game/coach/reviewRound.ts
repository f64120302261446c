import {
  getView,
  hangmanReducer,
  type HangmanState,
  type HangmanView,
} from '@hangman-kit/core/engine';
import type { Solver } from '@hangman-kit/core/solver';
import { viewAfter } from '../viewAfter.ts';

/** A letter with this share of the best letter's chance was as good a choice. */
const SOUND = 0.8;
const LONG_SHOT = 1 / 3;

export interface Step {
  type: 'guess' | 'guessWord' | 'reveal';
  value: string;
  typed?: string;
  isHit: boolean;
  /** How many known words fitted before it. */
  count: number;
  /** Whether the chances are for a word that the solver does not know. */
  isEstimate: boolean;
  /** Only a letter that the player chose has one. */
  chance?: number;
  best: { letter: string; chance: number };
  /** A hit against the odds, or a likely letter that missed. */
  fortune?: 'lucky' | 'unlucky';
}

type Choice = Step & { chance: number };

export type Verdict =
  | { name: 'coachSkill' | 'coachUnlucky' | 'coachNoGuess' }
  | { name: 'coachLucky' | 'coachBest' | 'coachAdvice'; letter: string; chance: number };

/** If it does not, the words that seemed to fit were not the word, and their odds prove nothing. */
export function knowsWord(state: HangmanState, solver: Solver): boolean {
  const named = hangmanReducer({ ...state, moves: [] }, { type: 'guessWord', word: state.word });
  return solver.candidates(getView(named)).length > 0;
}

export function stepsOf(state: HangmanState, solver: Solver): Step[] {
  const isEstimate = !knowsWord(state, solver);
  return state.moves.flatMap((move, place): Step | [] => {
    if (move.type === 'giveUp') return [];
    const before = viewAfter(state, place);
    const ranked = solver.rank(before);
    const best = ranked[0]!;
    const isHit = viewAfter(state, place + 1).lastMove?.outcome === 'hit';
    const step = { ...move, isHit, best, isEstimate, count: solver.candidates(before).length };
    if (move.type !== 'guess') return step;

    const { chance } = ranked.find(({ letter }) => letter === move.value)!;
    return { ...step, chance, fortune: fortuneOf({ ...step, chance }) };
  });
}

function isSound({ chance, best }: Choice): boolean {
  return chance >= best.chance * SOUND;
}

/** The player may know better than an estimate. */
function fortuneOf(choice: Choice): Step['fortune'] {
  const { isHit, chance, isEstimate } = choice;
  if (isEstimate) return;
  if (isHit) return chance < LONG_SHOT && !isSound(choice) ? 'lucky' : undefined;
  return chance > 0.5 ? 'unlucky' : undefined;
}

/** The kindest thing that is true of these guesses, if they show anything. */
export function verdictOn(steps: Step[], { status, livesLeft }: HangmanView): Verdict | undefined {
  const letters = steps.filter((step): step is Choice => step.chance !== undefined);
  if (!letters.length) return status === 'won' ? undefined : { name: 'coachNoGuess' };
  // A letter that could not miss shows neither luck nor skill.
  const choices = letters.filter(({ chance, isEstimate }) => !isEstimate && chance < 1);
  if (!choices.length) return;

  const isMostlySound =
    choices.length > 1 && choices.filter(isSound).length >= choices.length * 0.7;
  if (isMostlySound && status === 'won') return { name: 'coachSkill' };
  if (isMostlySound && !livesLeft) return { name: 'coachUnlucky' };

  const likeliestFirst = choices.toSorted((a, b) => b.chance - a.chance);
  const longShot =
    status === 'won' && likeliestFirst.findLast(({ fortune }) => fortune === 'lucky');
  if (longShot) return { name: 'coachLucky', letter: longShot.value, chance: longShot.chance };
  const strongest = likeliestFirst.find(isSound);
  if (strongest) return { name: 'coachBest', letter: strongest.value, chance: strongest.chance };
  return { name: 'coachAdvice', ...choices[0]!.best };
}

/** The end of the same round, played by the solver with no free letters. */
export function computersRound(state: HangmanState, solver: Solver): HangmanView {
  let round: HangmanState = { ...state, moves: [], rejected: null };
  for (let view = getView(round); view.status === 'playing'; view = getView(round))
    round = hangmanReducer(round, { type: 'guess', letter: solver.rank(view)[0]!.letter });
  return getView(round);
}

/** A free letter counts as a miss here, since the computer takes none. */
export function beatsComputer(state: HangmanState, solver: Solver): boolean {
  const [own, its] = [getView(state), computersRound(state, solver)];
  const cost = own.misses.length + state.rules.freeLetters - own.freeLettersLeft;
  return own.status === 'won' && (its.status === 'lost' || cost < its.misses.length);
}
