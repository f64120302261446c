import { checkWord } from '@hangman-kit/core';
import { WordEntry, type WordEntryProps } from '@hangman-kit/ui';
import type { ReactElement } from 'react';
import { alphabets } from '../language/languages.ts';
import { LanguageSelect } from '../language/LanguageSelect.tsx';
import { useText } from '../language/useText.ts';
import { changeSettings, useSettings } from '../settings/settings.ts';

/** A secret word, checked against the keys of the language chosen beside it. */
export function SecretEntry({ messages, onWordSubmit }: WordEntryProps): ReactElement {
  const text = useText();
  const { wordLanguage } = useSettings();
  return (
    <div className="secret">
      <WordEntry
        validate={(word) => checkWord(word, alphabets[wordLanguage])}
        messages={{ ...text.game, ...messages }}
        onWordSubmit={onWordSubmit}
      />
      <LanguageSelect
        value={wordLanguage}
        onChange={(language) => changeSettings({ wordLanguage: language })}
      />
    </div>
  );
}
