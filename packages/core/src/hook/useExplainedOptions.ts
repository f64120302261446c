import { useState } from 'react';
import { faultInQuiz } from '../engine/quiz/newQuiz.ts';
import { SOUND_RULES, type Fault } from '../engine/rules.ts';
import { isObject, isString } from '../engine/shapes.ts';

type Options = Record<string, unknown>;

/** In development, logs each misused option once. A production build holds none of the checks. */
export function useExplainedOptions(options: object): void {
  try {
    // eslint-disable-next-line react-hooks/rules-of-hooks -- the condition is fixed by the build
    if (process.env.NODE_ENV !== 'production') useLogOnce(mistakesIn(options as Options));
  } catch {
    // With no bundler there is no `process`.
  }
}

/** Not in an effect, which would never run after a mistake that makes the render throw. */
function useLogOnce(mistakes: string[]): void {
  const [logged] = useState(() => new Set<string>());
  for (const mistake of mistakes.filter((each) => !logged.has(each))) {
    console.error(`hangman-kit: ${mistake}`);
    logged.add(mistake);
  }
}

function mistakesIn(options: Options): string[] {
  const { word, words, alphabet, restore, state, spelling, hear, details } = options;
  // The first few show a list's shape, and this runs at every render.
  const entries = [word, ...(Array.isArray(words) ? words.slice(0, 20) : [])].filter(isObject);
  const fault = faultInQuiz(options);

  return [
    words != null &&
      !Array.isArray(words) &&
      `\`words\` must be an array, as in words={['otter', 'badger']}. For one word, use word="otter".`,
    Array.isArray(word) &&
      `\`word\` takes one word, as in word="otter". For a list, use words={['otter', 'badger']}.`,
    entries.some((entry) => !Array.isArray(entry) && !('word' in entry)) &&
      `An entry of \`word\` or \`words\` has no \`word\` field. Write { word: 'otter', hint: 'It swims' }.`,
    entries.some(({ hint }) => isObject(hint) || typeof hint === 'function') &&
      `\`hint\` must be text. For markup, use renderHint={({ entry }) => <img src={entry.photo} />}.`,
    isString(alphabet)
      ? `bad-rules: \`alphabet\` must be an object. Import { es } from 'hangman-kit/alphabets', and pass alphabet={es}.`
      : fault && `bad-rules: ${SOUND_RULES[fault]}, as in ${exampleFor(fault)}.`,
    restore != null &&
      typeof restore !== 'function' &&
      `\`restore\` must be a function, as in restore={() => JSON.parse(localStorage.round)}.`,
    state != null &&
      !(isObject(state) && state.version === 1) &&
      `\`state\` must be what onStateChange gave, or null. For stored text, use state={parseGame(JSON.parse(text))}.`,
    !!spelling &&
      spelling !== 'after' &&
      spelling !== 'only' &&
      '`spelling` must be after or only, as in spelling="after".',
    !!hear &&
      hear !== 'before' &&
      hear !== 'after' &&
      '`hear` must be before or after, as in hear="before".',
    details != null &&
      typeof details !== 'function' &&
      '`details` must be a function, as in details={(entry) => ({ before: entry.article })}.',
  ].filter(isString);
}

function exampleFor(fault: Fault): string {
  const isOfAlphabet = SOUND_RULES[fault].startsWith('alphabet');
  return isOfAlphabet ? `alphabet={{ locale: 'en', letters: 'abc' }}` : `${fault}={5}`;
}
