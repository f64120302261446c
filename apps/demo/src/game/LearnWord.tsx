import type { HangmanView } from '@hangman-kit/core';
import { HearButton } from '@hangman-kit/ui';
import { useCallback, type ReactElement } from 'react';
import { loadPictureWords } from '../data/loadPictureWords.ts';
import type { Language } from '../language/languages.ts';
import { useText } from '../language/useText.ts';
import './ending.css';
import { useLoaded } from './useLoaded.ts';

/** For the ending of a word in another language than the player's: what it means, and how it sounds. */
export function LearnWord({ view }: { view: HangmanView }): ReactElement | false {
  const { game } = useText();
  const { answer, hint, locale } = view;
  const isForeign = !!answer && locale !== game.locale;
  const load = useCallback(
    () => translate(answer!, hint, locale as Language, game.locale as Language),
    [answer, hint, locale, game.locale],
  );
  const translation = useLoaded(isForeign ? load : undefined);

  return (
    isForeign && (
      <span className="learn">
        <b aria-live="polite">{translation && `= ${translation}`}</b>
        <HearButton text={answer} lang={locale} messages={game} />
      </span>
    )
  );
}

/** Every language's packs name the same pictures. A teacher's word may only share a picture with one. */
async function translate(
  word: string,
  picture: string | null,
  from: Language,
  to: Language,
): Promise<string | undefined> {
  if (!picture) return;
  const [theirs, ours] = await Promise.all([loadPictureWords(from), loadPictureWords(to)]);
  if (theirs.some((entry) => entry.word === word && entry.hint === picture))
    return ours.find((entry) => entry.hint === picture)?.word;
}
