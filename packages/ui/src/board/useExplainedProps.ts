import { useState } from 'react';
import type { Messages } from '../messages/types.ts';
import type { BoardGame } from './types.ts';

type Props = Record<string, unknown> & { game?: Partial<BoardGame>; messages?: Partial<Messages> };

/** In development, logs each misused prop once. A production build holds none of the checks. */
export function useExplainedProps(props: object): void {
  try {
    // eslint-disable-next-line react-hooks/rules-of-hooks -- the condition is fixed by the build
    if (process.env.NODE_ENV !== 'production') useLogOnce(props as Props);
  } catch {
    // With no bundler there is no `process`.
  }
}

/** Not in an effect, which would never run after a mistake that makes the render throw. */
function useLogOnce(props: Props): void {
  const [logged] = useState(() => new Set<string | false>([false]));
  for (const mistake of mistakesIn(props)) {
    if (!logged.has(mistake)) console.error(`hangman-kit: ${mistake}`);
    logged.add(mistake);
  }
}

function mistakesIn(props: Props): (string | false)[] {
  const { game, messages, lang, picture, keyRows, actions } = props;
  const isListOf = (value: unknown, fits: (item: string) => boolean): boolean =>
    value == null || (Array.isArray(value) && value.every(fits));
  const oneOf = (name: string, choices: string[]): string | false =>
    props[name] != null &&
    !choices.includes(props[name] as string) &&
    `\`${name}\` must be one of ${choices.join(', ')}, as in ${name}="${choices[1]}".`;
  const isInUse = (tag: string): boolean =>
    [game?.locale, messages?.locale ?? 'en'].some((own) => own?.slice(0, 2) === tag.slice(0, 2));

  return [
    !game?.slots && '`game` must be what a hook returns, as in game={useHangman({ words })}.',
    typeof messages === 'string' &&
      `\`messages\` must be an object. Import { es } from 'hangman-kit/messages', and pass messages={es}.`,
    typeof lang === 'string' &&
      !isInUse(lang) &&
      `\`lang\` does not choose the game's language. Pass alphabet={es} from 'hangman-kit/alphabets' for the keys, and messages={es} from 'hangman-kit/messages' for the texts.`,
    (typeof picture === 'string' || !!(picture as { props?: unknown } | null)?.props) &&
      `\`picture\` must be a component. Import { SnowmanSvg } from 'hangman-kit', and pass picture={SnowmanSvg}.`,
    !isListOf(keyRows, (row) => typeof row === 'string') &&
      `\`keyRows\` must be an array of rows, as in keyRows={['qwertyuiop', 'asdfghjkl', 'zxcvbnm']}.`,
    !isListOf(actions, (name) => /^(hint|reveal|giveUp|reset|next)$/.test(name)) &&
      `\`actions\` must be an array of some of these: actions={['hint', 'reveal', 'giveUp', 'reset', 'next']}.`,
    props.wholeWord === true &&
      `\`wholeWord\` must be a component. Import { WholeWord } from 'hangman-kit', and pass wholeWord={WholeWord}.`,
    !!props.word && `\`word\` is only for <Hangman>. A quiz takes a list, as in words={['otter']}.`,
    !!props.hint && `\`hint\` belongs to a word, as in word={{ word: 'otter', hint: 'It swims' }}.`,
    !!props.ink && `\`ink\` is only for the tag. In React, import 'hangman-kit/ink.css'.`,
    !!props.sounds &&
      `\`sounds\` must be spread. Import { sounds } from 'hangman-kit/sounds', and pass {...sounds}.`,
    ...'seconds waitForStart shuffle spelling accents hear onResult onComplete renderResults'
      .split(' ')
      .map(
        (name) =>
          !!props[name] &&
          `\`${name}\` is only for a quiz, as in <HangmanQuiz words={words} ${name}={…} />.`,
      ),
    oneOf('hintMode', ['on-request', 'shown', 'none']),
    oneOf('typing', ['focus', 'document', 'none']),
    ...['renderHint', 'renderEnd', 'renderActions'].map(
      (name) =>
        !!props[name] &&
        typeof props[name] !== 'function' &&
        `\`${name}\` must be a function, as in ${name}={(game) => <p>…</p>}.`,
    ),
  ];
}
