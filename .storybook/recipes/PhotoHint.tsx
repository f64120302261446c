import { Hangman } from 'hangman-kit';
import 'hangman-kit/styles.css';
import type { ReactElement } from 'react';

// In a site, this is the address of a photo.
const photo = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><path d="M60 5a41 41 0 1 0 25 58A33 33 0 0 1 60 5" fill="goldenrod"/></svg>`;
const words = [{ word: 'moon', photo, example: 'The moon rose over the hill.' }];

export function PhotoHint(): ReactElement {
  return (
    <Hangman
      words={words}
      hintMode="shown"
      renderHint={({ entry }) => <img src={entry?.photo} alt="A yellow crescent" />}
      renderEnd={({ entry }) => entry?.example}
    />
  );
}
