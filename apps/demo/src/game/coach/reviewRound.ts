import {
  getView,
  hangmanReducer,
  type HangmanState,
  type HangmanView,
} from '@hangman-kit/core/engine';
import type { Solver } from '@hangman-kit/core/solver';

/** A letter with this share of the best letter's chance was as good a choice. */
const SOUND = 0.8;

export interface Step {
  type: 'guess' | 'guessWord' | 'reveal';
  value: string;
  isHit: boolean;
  /** How many known words fitted before it. */
  count: number;
  /** Only a letter that the player chose has one. */
  chance?: number;
  best: { letter: string; chance: number };
  /** A hit against the odds, or a sound choice that missed. */
  fortune?: 'lucky' | 'unlucky';
}

type Choice = Step & { chance: number };

export type Verdict =
  | { name: 'coachSkill' | 'coachUnlucky' | 'coachNoGuess' }
  | { name: 'coachLucky' | 'coachBest'; step: Choice };

export function stepsOf(state: HangmanState, solver: Solver): Step[] {
  const viewAfter = (count: number): HangmanView =>
    getView({ ...state, moves: state.moves.slice(0, count), rejected: null });

  return state.moves.flatMap((move, place): Step | [] => {
    if (move.type === 'giveUp') return [];
    const before = viewAfter(place);
    const ranked = solver.rank(before);
    const best = ranked[0]!;
    const isHit = viewAfter(place + 1).lastMove?.outcome === 'hit';
    const step = { ...move, isHit, best, count: solver.candidates(before).length };
    if (move.type !== 'guess') return step;

    const { chance } = ranked.find(({ letter }) => letter === move.value)!;
    const isLucky = isHit && chance < 0.25 && !isSound({ ...step, chance });
    const isUnlucky = !isHit && isSound({ ...step, chance });
    return { ...step, chance, fortune: isLucky ? 'lucky' : isUnlucky ? 'unlucky' : undefined };
  });
}

function isSound({ chance, best }: Choice): boolean {
  return chance >= best.chance * SOUND;
}

/** The kindest thing that is true of these guesses. */
export function verdictOn(steps: Step[], { status, livesLeft }: HangmanView): Verdict {
  const choices = steps.filter((step): step is Choice => step.chance !== undefined);
  if (!choices.length) return { name: 'coachNoGuess' };
  const isMostlySound =
    choices.length > 2 && choices.filter(isSound).length >= choices.length * 0.7;
  if (isMostlySound && status === 'won') return { name: 'coachSkill' };
  if (isMostlySound && !livesLeft) return { name: 'coachUnlucky' };

  const [lowest] = choices
    .filter(({ fortune }) => fortune === 'lucky')
    .sort((a, b) => a.chance - b.chance);
  if (lowest && status === 'won') return { name: 'coachLucky', step: lowest };
  return { name: 'coachBest', step: choices.toSorted((a, b) => b.chance - a.chance)[0]! };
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
