import 'hangman-kit/element';
import { useState, type ReactElement } from 'react';

const WORDS = [
  { word: 'otter', hint: 'It swims on its back' },
  { word: 'heron', hint: 'It wades' },
];
const STYLES = `
  hangman-game { --hm-accent: #7c3aed; }
  hangman-game::part(key) { border-radius: 50%; }
`;

export function TagQuiz(): ReactElement {
  const [found, setFound] = useState<number>();
  return (
    <>
      <style>{STYLES}</style>
      <hangman-game
        words={WORDS}
        quiz
        hint-mode="shown"
        onhangman-complete={({ detail }) =>
          setFound(detail.results.filter(({ outcome }) => outcome === 'won').length)
        }
      />
      {found !== undefined && <p>{`The page was told: ${found} found.`}</p>}
    </>
  );
}
