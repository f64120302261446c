import type { ReactElement } from 'react';
import { capitalIn, directionOf, type Language } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';

interface CountingExampleProps {
  language: Language;
  word: string;
  keys: string[];
}

/** Shows what counts as one letter, and which letter an accent or a sign goes with. */
export function CountingExample({ language, word, keys }: CountingExampleProps): ReactElement {
  const text = usePageText();
  return (
    <p className="quiet counting">
      {text.riddleCount}{' '}
      <bdi lang={language} dir={directionOf(language)}>
        {word} = <b>{capitalIn(language, keys.join(' '))}</b>
      </bdi>{' '}
      {`(${text.game.wordLength(keys.length)})`}
    </p>
  );
}
