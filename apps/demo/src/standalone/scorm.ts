import { getView, type Quiz, type QuizState } from '@hangman-kit/core/engine';
import type { HangmanGameElement } from '@hangman-kit/element';
import { countRight, isRight } from '../data/marks.ts';
import { MAX_SUSPEND_LENGTH, resume, suspend } from './suspendData.ts';

/** A learning platform's side of SCORM 1.2. Every value is a string. */
interface Platform {
  LMSInitialize: (nothing: '') => string;
  LMSGetValue: (name: string) => string;
  LMSSetValue: (name: string, value: string) => string;
  LMSCommit: (nothing: '') => string;
  LMSFinish: (nothing: '') => string;
}

const FINISHED = ['completed', 'passed', 'failed'];

/** Looks up through the frames, and then through those of each window that opened one. */
export function findPlatform(): Platform | undefined {
  const seen = new Set<Window>([window]);
  for (const each of seen) {
    try {
      const { API } = each as { API?: Platform };
      if (API && String(API.LMSInitialize('')) === 'true') return API;
    } catch {
      // It belongs to another site.
    }
    seen.add(each.parent ?? each).add(each.opener ?? each);
  }
}

/** Resumes the game from the platform, and reports each word to it. Practice is not reported. */
export function reportTo(
  platform: Platform,
  game: HangmanGameElement,
  quiz: Quiz,
  onCommit: (isKept: boolean) => void,
): void {
  const get = (name: string): string => platform.LMSGetValue(`cmi.${name}`);
  /** What the platform has refused is offered again with each commit. */
  const refused = new Map<string, string | number>();

  function set(name: string, value: string | number): void {
    if (String(platform.LMSSetValue(`cmi.${name}`, String(value))) === 'true') refused.delete(name);
    else refused.set(name, value);
  }

  const saved = resume(get('suspend_data'), quiz);
  let reported = saved?.results.length ?? 0;
  const isFinished = FINISHED.includes(get('core.lesson_status'));
  let best = (isFinished && Number(get('core.score.raw'))) || 0;
  let interactions = Number(get('interactions._count')) || 0;
  const openedAt = Date.now();
  let dealtAt = openedAt;
  let isOpen = true;

  function commit(): void {
    set('core.session_time', timespan(Date.now() - openedAt));
    for (const [name, value] of refused) set(name, value);
    // A platform need not support interactions or comments.
    const hasAll = [...refused.keys()].every((name) => /^(interactions|comments)/.test(name));
    onCommit(String(platform.LMSCommit('')) === 'true' && hasAll);
  }

  function reportWord({ entry, round, results }: QuizState): void {
    const place = `interactions.${interactions++}`;
    const result = results.at(-1)!;
    const view = getView(round);
    const shown = view.slots.map(({ char, state }) => (state === 'missed' ? '_' : char));
    set(`${place}.id`, `word-${entry + 1}`);
    set(`${place}.type`, 'fill-in');
    set(`${place}.time`, new Date().toTimeString().slice(0, 8));
    set(`${place}.correct_responses.0.pattern`, round.word.slice(0, 255));
    set(`${place}.student_response`, (result.spelling?.typed ?? shown.join('')).slice(0, 255));
    set(`${place}.result`, isRight(result) ? 'correct' : 'wrong');
    set(`${place}.latency`, timespan(Date.now() - dealtAt));
  }

  function reportScore({ results, total, chosenSeconds }: QuizState): void {
    const score = Math.max(Math.round((100 * countRight(results)) / total), best);
    set('core.score.min', 0);
    set('core.score.max', 100);
    set('core.score.raw', score);
    if (results.length < total) return;
    best = score;
    if (chosenSeconds !== undefined)
      set('comments', `Time for each word: ${chosenSeconds ? `${chosenSeconds} s` : 'no limit'}. `);
    // A platform with a pass mark turns this into passed or failed.
    set('core.lesson_status', 'completed');
  }

  game.state = saved;
  if (!isFinished) set('core.lesson_status', 'incomplete');
  // Otherwise some platforms wipe the attempt, score and all, when it is opened again.
  set('core.exit', 'suspend');

  game.addEventListener('hangman-change', ({ detail }) => {
    const state = detail as QuizState;
    if (state.practice) return;
    if (!state.round.moves.length) dealtAt = Date.now();
    const data = suspend(state);
    // Long wrong words can overflow it. The last place that fitted then stands, until the next word.
    if (data.length <= MAX_SUSPEND_LENGTH) set('suspend_data', data);
    const hasWordEnded = state.results.length > reported;
    reported = state.results.length;
    if (hasWordEnded) {
      reportWord(state);
      reportScore(state);
    }
    if (hasWordEnded || state.isDone) commit();
  });
  document.addEventListener('visibilitychange', () => document.hidden && isOpen && commit());
  addEventListener('pagehide', () => {
    commit();
    platform.LMSFinish('');
    isOpen = false;
  });
}

/** As `0001:02:03`. */
function timespan(milliseconds: number): string {
  const seconds = Math.max(Math.round(milliseconds / 1000), 0);
  const pad = (value: number, length = 2): string =>
    String(Math.floor(value)).padStart(length, '0');
  return `${pad(Math.min(seconds / 3600, 9999), 4)}:${pad((seconds / 60) % 60)}:${pad(seconds % 60)}`;
}
