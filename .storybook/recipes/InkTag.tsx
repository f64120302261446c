import 'hangman-kit/element';
import type { ReactElement } from 'react';

export function InkTag(): ReactElement {
  return <hangman-game words="otter, ice cream, rainbow" ink sounds whole-word ask-first />;
}
