'use client';

import { useId, useState, type ReactElement } from 'react';
import { Question } from './board/Question.tsx';
import type { WholeWordProps } from './board/types.ts';
import { gameTextsWith, wholeWordTexts } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import { Problem } from './parts/Problem.tsx';
import { TextBox } from './parts/TextBox.tsx';

const LETTER = /\p{L}/gu;

/** Asks for the whole word, in the keys' place. Give it to a board as `wholeWord={WholeWord}`. */
export function WholeWord({ game, messages, components, onClose }: WholeWordProps): ReactElement {
  const text = { ...withDefaults(wholeWordTexts, messages), ...gameTextsWith(messages) };
  const id = useId();
  const [word, setWord] = useState('');
  const [doubted, setDoubted] = useState<string>();
  const count = word.match(LETTER)?.length ?? 0;
  const total = game.slots.filter(({ char }) => char?.match(LETTER) !== null).length;
  // Where a slot holds a digraph, or part of a Korean syllable, only the engine can count.
  const isCountable = !game.letters.some(({ letter }) => /..|ㅏ/u.test(letter));

  function guess(): void {
    // A slip of Enter should cost no life. Pressed again it counts, since ß may be typed as ss.
    if (!count || (isCountable && count !== total && doubted !== word)) return setDoubted(word);
    onClose();
    game.guessWord?.(word);
  }

  return (
    <Question
      question={text.wholeWordNote}
      yes={text.guessLetter}
      no={text.cancel}
      onYes={guess}
      onNo={onClose}
      components={components}
    >
      <TextBox
        value={word}
        setValue={setWord}
        onEnter={guess}
        lang={game.locale}
        placeholder={text.wholeWord}
        aria-label={text.wholeWord}
        aria-describedby={id}
      />
      <Problem id={id} count={0}>
        {doubted === word && (count ? text.wrongLength(count, total) : text.invalidWord)}
      </Problem>
    </Question>
  );
}
