import type { ReactElement } from 'react';
import type { SpellingTexts } from '../messages/teachingDefaults.ts';
import { inCase } from '../text/inCase.ts';
import { language } from '../text/language.ts';
import type { Marking } from './rightSpellings.ts';

interface CorrectionProps extends Marking {
  locale: string;
  text: SpellingTexts;
}

/** An attempt as a teacher would mark it: each fault struck out, with the right letter under it. */
export function Correction({ marks, other, locale, text }: CorrectionProps): ReactElement {
  // A capital is spoken by its name, but a Greek one would lose its accent.
  const named = (letter: string): string => inCase(letter, locale, locale.startsWith('el'));
  const spoken = marks.map(({ typed, wanted, isRight }) => {
    if (isRight) return named(wanted);
    if (!typed) return text.missedLetter(named(wanted));
    return wanted ? text.wrongLetter(named(wanted), named(typed)) : text.extraLetter(named(typed));
  });

  return (
    <>
      <span className="hm-spoken">{`${text.yourSpelling}: ${spoken.join(', ')}.`}</span>
      <small aria-hidden>
        {text.yourSpelling}
        {other && <bdi lang={locale}>{` (${other})`}</bdi>}
      </small>
      <span className="hm-marks" translate="no" aria-hidden {...language(locale)}>
        {marks.map(({ typed, wanted, isRight }, place) => (
          <span key={place} className="hm-mark" data-state={isRight ? 'correct' : 'wrong'}>
            {isRight ? <span>{typed}</span> : typed ? <del>{typed}</del> : <span>‸</span>}
            {!isRight && wanted && <ins>{wanted}</ins>}
          </span>
        ))}
      </span>
    </>
  );
}
