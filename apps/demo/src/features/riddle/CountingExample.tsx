import { use, type ReactElement } from 'react';
import { capitalIn, directionOf, type Language } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';
import { loadExample } from './loadExample.ts';

/** Shows what counts as one letter, and which letter an accent or a sign goes with. */
export function CountingExample({ language }: { language: Language }): ReactElement {
  const text = usePageText();
  const { word, keys } = use(loadExample(language));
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
