import { use, useDeferredValue, useState, type ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { LoadFailure } from '../../controls/LoadFailure.tsx';
import { Select } from '../../controls/Select.tsx';
import { RIDDLE_LENGTHS, type Riddle } from '../../data/riddles.ts';
import type { Language } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';
import { CountingExample } from './CountingExample.tsx';
import { loadExample } from './loadExample.ts';

const { least, most } = RIDDLE_LENGTHS;
const LENGTHS = Array.from({ length: most - least + 1 }, (_, step) => least + step);

interface RiddleSetupProps {
  language: Language;
  setLanguage: (language: Language) => void;
  onStart: (riddle: Riddle) => void;
}

export function RiddleSetup({ language, setLanguage, onStart }: RiddleSetupProps): ReactElement {
  const text = usePageText();
  const loaded = useDeferredValue(language);
  const example = use(loadExample(loaded));
  const [length, setLength] = useState(6);
  return (
    <div className="stack">
      <p>{text.riddleStart}</p>
      <LanguageSelect value={language} onChange={setLanguage} />
      {example ? <CountingExample language={loaded} {...example} /> : <LoadFailure />}
      <Select
        label={text.riddleLength}
        options={LENGTHS.map((value) => ({ value, label: text.game.wordLength(value) }))}
        value={length}
        onChange={setLength}
      />
      <Button
        className="button primary"
        isOff={!example}
        onClick={() => onStart({ language, length, answers: [] })}
      >
        {text.game.submitSecret}
      </Button>
    </div>
  );
}
