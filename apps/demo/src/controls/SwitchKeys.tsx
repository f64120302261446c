import type { ReactElement } from 'react';
import { nameOf, type Language } from '../language/languages.ts';
import { suggestLanguage } from '../language/suggestLanguage.ts';
import { useListText } from '../language/useListText.ts';
import { focusHeading } from './focusHeading.ts';

interface SwitchKeysProps {
  words: string[];
  language: Language;
  onChange: (language: Language) => void;
}

/** Offers another language's keys, if they suit the words better. */
export function SwitchKeys({
  words,
  language,
  onChange,
}: SwitchKeysProps): ReactElement | undefined {
  const text = useListText();
  const better = suggestLanguage(words, language);
  return (
    better && (
      <button
        className="button suggestion"
        onClick={() => {
          focusHeading();
          onChange(better);
        }}
      >
        {text.useAlphabet({ language: nameOf(better, text.game.locale) })}
      </button>
    )
  );
}
