import { checkWord } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { WordEntry, type WordEntryProps } from '@hangman-kit/ui';
import { useState, type ReactElement } from 'react';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import type { List } from '../../data/listSchema.ts';
import { getSettings } from '../../data/settings.ts';
import type { Language } from '../../language/languages.ts';
import { useText } from '../../language/useText.ts';

interface SecretEntryProps extends Pick<WordEntryProps, 'messages'> {
  onSecret: (word: List['words'][number], language: Language) => void;
}

/** A secret word, and the language of that word alone. */
export function SecretEntry({ messages, onSecret }: SecretEntryProps): ReactElement {
  const text = useText();
  const [language, setLanguage] = useState(getSettings().wordLanguage);
  return (
    <div className="secret">
      <WordEntry
        validate={(word) => checkWord(word, alphabets[language])}
        messages={{ ...text.game, ...messages }}
        onWordSubmit={(word) => onSecret(word, language)}
      />
      <LanguageSelect value={language} onChange={setLanguage} />
    </div>
  );
}
