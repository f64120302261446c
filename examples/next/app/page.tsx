import { Hangman, SnowmanSvg } from 'hangman-kit';
import { es } from 'hangman-kit/messages';
import animals from 'hangman-kit/words/en/animals';
import comida from 'hangman-kit/words/es/food';
import type { ReactElement } from 'react';

// A Server Component. These words are props, so they do reach the browser.
export default function Page(): ReactElement {
  return (
    <>
      <h1>Two games</h1>
      <Hangman {...animals} />
      <Hangman {...comida} messages={es} picture={SnowmanSvg} />
    </>
  );
}
