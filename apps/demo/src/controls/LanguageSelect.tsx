import type { ReactElement } from 'react';
import { Select } from './Select.tsx';
import { languages, nameOf, type Language } from '../language/languages.ts';
import { usePageText } from '../language/usePageText.ts';

interface LanguageSelectProps {
  value: Language;
  onChange: (language: Language) => void;
}

/** Chooses the language of the words, and so the keys. */
export function LanguageSelect(props: LanguageSelectProps): ReactElement {
  const text = usePageText();
  const options = languages
    .map((value) => ({ value, label: nameOf(value, text.game.locale) }))
    .sort((a, b) => a.label.localeCompare(b.label, text.game.locale));
  return <Select label={text.wordLanguage} options={options} {...props} />;
}
