import { parseQuiz, type Quiz, type QuizState } from '@hangman-kit/core/engine';
import type { HangmanGameElement } from '@hangman-kit/element';
import type { Entry } from '../data/listSchema.ts';
import { createOutbox, HAS_COUNTED, read, UNSENT, type Platform, type Values } from './platform.ts';
import { blanks, namesOfWords, timespan, valuesOfScore, valuesOfWord } from './scormValues.ts';
import { MAX_SUSPEND_LENGTH, resume, suspend } from './suspendData.ts';
import type { ScormText } from './texts.ts';

/** What a package holds besides its list. The texts are in the teacher's language. */
export interface ScormSetup {
  passMark?: number;
  text: ScormText;
}

interface Visit {
  quiz: Quiz<Entry>;
  assignmentId: string;
  setup: ScormSetup;
  /** Tells the pupil where they stand with the platform. Each takes '' for nothing. */
  say: (message: string) => void;
  warn: (message: string) => void;
}

const FINISHED = ['completed', 'passed', 'failed'];
const RETRY_MS = 5000;

/**
 * Resumes the game from the platform, and reports to it. A visit that the platform opens for credit
 * reports one play. Which visit counts is for the platform to say.
 */
export function reportTo(platform: Platform, game: HangmanGameElement, visit: Visit): void {
  const { quiz, assignmentId, setup, say, warn } = visit;
  const { text } = setup;
  const earlierId = read(platform, 'core.lesson_location');
  const isOwn = earlierId.startsWith(assignmentId);
  const outbox = createOutbox(platform, isOwn ? platform[UNSENT] : {});
  const { get } = outbox;
  const data = get('suspend_data');
  const saved = parseQuiz(resume(data, quiz), quiz);
  game.state = saved;

  if (/review|browse/.test(get('core.lesson_mode')) || get('core.credit') === 'no-credit') {
    say(text.notGraded);
    // Otherwise a platform takes the end of the visit to mean `completed`.
    if (/^(not attempted)?$/.test(get('core.lesson_status')))
      platform.LMSSetValue('cmi.core.lesson_status', 'browsed');
    return addEventListener('pagehide', () => platform.LMSFinish(''));
  }

  const passMark = Number(get('student_data.mastery_score')) || setup.passMark;
  // An earlier release's package left no id, so there it is the words that tell.
  const isReplaced = earlierId ? !isOwn : !!data && !saved;
  if (isReplaced) game.state = null;
  /** An earlier visit's grade stands until another play is finished. */
  const isGraded = !isReplaced && FINISHED.includes(get('core.lesson_status'));
  const openedAt = Date.now();
  let dealtAt = openedAt;
  let reported = isReplaced ? 0 : (saved?.results.length ?? 0);
  let words: Values = {};
  let isReplaying = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function send(): void {
    clearTimeout(retry);
    outbox.put({ 'core.session_time': timespan(Date.now() - openedAt) });
    const isSent = outbox.send();
    if (!isSent) retry = setTimeout(send, RETRY_MS);
    warn(isSent ? '' : `${text.notRecorded} ${text.keepOpen}`);
    say(isSent ? standing() : '');
  }

  function standing(): string {
    if (isReplaying) return text.notGraded;
    if (platform[HAS_COUNTED]) return text.recorded;
    if (isGraded) return text.alreadyGraded;
    return passMark ? `${text.passMark}: ${passMark}%` : '';
  }

  /** Puts all that is known of a play. The outbox passes over what the platform has had. */
  function report(state: QuizState): void {
    const isFinished = state.results.length === state.total;
    if (isGraded && !isFinished) return;
    const kept = state.results.map((result) =>
      valuesOfWord(result, quiz.words[result.entry]!.word),
    );
    outbox.put({
      ...namesOfWords(quiz),
      ...(isGraded && blanks(state.total)),
      ...Object.assign({}, ...kept),
      ...words,
      ...valuesOfScore(state, passMark),
      ...(isFinished && commentOn(state)),
    });
    platform[HAS_COUNTED] = isFinished;
  }

  function noteWord({ entry, round, results }: QuizState): void {
    words = {
      ...words,
      ...valuesOfWord(results.at(-1)!, round.word, round),
      [`interactions.${entry}.time`]: new Date().toTimeString().slice(0, 8),
      [`interactions.${entry}.latency`]: timespan(Date.now() - dealtAt),
    };
  }

  // Otherwise some platforms wipe the attempt, score and all, when it is opened again.
  outbox.put({ 'core.exit': 'suspend', 'core.lesson_location': assignmentId });
  if (!isGraded) {
    platform[HAS_COUNTED] = false;
    const isStale = !isOwn || !saved;
    outbox.put({ 'core.lesson_status': 'incomplete', ...namesOfWords(quiz) });
    if (isStale) outbox.put(blanks(Number(get('interactions._count')) || 0));
    // A score from before this package would stand for other words, or be judged by a new pass mark.
    if (get('core.score.raw') && (isReplaced || passMark))
      outbox.put({ 'core.score.raw': passMark ? '' : 0 });
    if (isReplaced) outbox.put({ suspend_data: '' });
    // The last visit may have ended before its last word was saved.
    else if (saved) report(saved);
  }
  // Moodle's first save carries every interaction, which is too much for a page that is closing.
  send();

  game.addEventListener('hangman-change', ({ detail }) => {
    const state = detail as QuizState;
    if (state.practice || isReplaying) return;
    isReplaying = !!platform[HAS_COUNTED] && state.results.length < reported;
    if (isReplaying) return send();
    if (!state.round.moves.length) dealtAt = Date.now();
    const suspended = suspend(state);
    // Long wrong words can overflow it. The last place that fitted then stands, until the next word.
    if (suspended.length <= MAX_SUSPEND_LENGTH) outbox.put({ suspend_data: suspended });
    const hasWordEnded = state.results.length > reported;
    reported = state.results.length;
    if (hasWordEnded) {
      noteWord(state);
      report(state);
    }
    if (hasWordEnded || state.isDone) send();
  });

  const visiting = new AbortController();
  document.addEventListener('visibilitychange', () => document.hidden && send(), visiting);
  addEventListener('pagehide', () => {
    send();
    platform.LMSFinish('');
    clearTimeout(retry);
    visiting.abort();
  });
}

function commentOn({ chosenSeconds: seconds }: QuizState): Values {
  if (seconds === undefined) return {};
  return { comments: `Time for each word: ${seconds ? `${seconds} s` : 'no limit'}. ` };
}
