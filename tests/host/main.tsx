import { ar } from '@hangman-kit/core/alphabets';
import { Hangman } from '@hangman-kit/ui';
import '@hangman-kit/ui/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('games')).render(
  <StrictMode>
    <Hangman id="first" word={{ word: 'hippopotamus', hint: 'A river horse' }} input />
    <Hangman id="arabic" word="كتاب 13" alphabet={ar} />
    <Hangman id="secret" />
  </StrictMode>,
);
