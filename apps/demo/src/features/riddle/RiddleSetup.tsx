import { useDeferredValue, useState, type ReactElement } from 'react';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { Select } from '../../controls/Select.tsx';
import { RIDDLE_LENGTHS, type Riddle } from '../../data/riddles.ts';
import { getSettings } from '../../data/settings.ts';
import { usePageText } from '../../language/usePageText.ts';
import { CountingExample } from './CountingExample.tsx';

const { least, most } = RIDDLE_LENGTHS;
const LENGTHS = Array.from({ length: most - least + 1 }, (_, step) => least + step);

export function RiddleSetup({ onStart }: { onStart: (riddle: Riddle) => void }): ReactElement {
  const text = usePageText();
  const [language, setLanguage] = useState(getSettings().wordLanguage);
  const [length, setLength] = useState(6);
  return (
    <div className="stack">
      <p>{text.riddleStart}</p>
      <LanguageSelect value={language} onChange={setLanguage} />
      <CountingExample language={useDeferredValue(language)} />
      <Select
        label={text.riddleLength}
        options={LENGTHS.map((value) => ({ value, label: text.game.wordLength(value) }))}
        value={length}
        onChange={setLength}
      />
      <button className="button primary" onClick={() => onStart({ language, length, answers: [] })}>
        {text.game.submitSecret}
      </button>
    </div>
  );
}
