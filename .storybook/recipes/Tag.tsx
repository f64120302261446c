import 'hangman-kit/element';
import type { ReactElement } from 'react';

// In plain HTML: <script type="module" src="hangman-game.js"></script>, and then the same tag.
export function Tag(): ReactElement {
  return <hangman-game words="niño, árbol, pingüino" lang="es" lives="6" picture="snowman" />;
}
