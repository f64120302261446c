import { Hangman, useHangman } from 'hangman-kit';
import { es } from 'hangman-kit/alphabets';
import { checkWord } from 'hangman-kit/engine';
import { es as spanish } from 'hangman-kit/messages';
import 'hangman-kit/styles.css';
import 'hangman-kit/ink.css';
import { packs } from 'hangman-kit/words';
import animals from 'hangman-kit/words/es/animals';
import { parseWordList } from 'hangman-kit/words/read';
import { StrictMode, useRef } from 'react';
import { createRoot } from 'react-dom/client';

const { words } = parseWordList('palabra;pista\nniño;boy', { alphabet: es });

function App() {
  const board = useRef<HTMLDivElement>(null);
  const { status } = useHangman({ ...animals, seed: 1 });
  return (
    <>
      <h1>{[status, packs.length > 0, checkWord('1984').error].join()}</h1>
      <Hangman
        ref={board}
        words={words}
        alphabet={es}
        messages={spanish}
        onWin={() => board.current?.setAttribute('title', 'won')}
      />
    </>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
