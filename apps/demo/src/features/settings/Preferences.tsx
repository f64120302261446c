import type { ReactElement } from 'react';
import { Choices } from '../../controls/Choices.tsx';
import { Select } from '../../controls/Select.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { changeSettings, useSettings, themes } from '../../data/settings.ts';
import { languages, nameOf, type Language } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';
import { useSetting } from './useSetting.ts';

/** Chromium has no names in Welsh. */
const ownName = (language: Language): string =>
  language === 'cy' ? 'Cymraeg' : nameOf(language, language);

/** The interface's language. The words follow it, unless they have been given another. */
export function OwnLanguage(): ReactElement {
  const { language, wordLanguage } = useSettings();
  return (
    <Select
      label={usePageText().language}
      options={languages.map((value) => ({ value, label: ownName(value), lang: value }))}
      value={language}
      onChange={(other) =>
        changeSettings({
          language: other,
          wordLanguage: wordLanguage === language ? other : wordLanguage,
        })
      }
    />
  );
}

/** How the game looks and is typed, whatever its words and rules. */
export function Preferences(): ReactElement {
  const text = usePageText();
  return (
    <>
      <Choices
        label={text.theme}
        options={themes.map((value) => ({
          value,
          label: text[value],
        }))}
        {...useSetting('theme')}
      />
      <Choices
        label={text.keys}
        options={(['alphabetical', 'keyboardRows'] as const).map((value) => ({
          value,
          label: text[value],
        }))}
        {...useSetting('keys')}
      />
      <div>
        <Toggle label={text.lowerCase} {...useSetting('lowerCase')} />
        <Toggle label={text.sound} {...useSetting('sound')} />
        <Toggle label={text.textBox} {...useSetting('textBox')} />
        <Toggle label={text.typeAnywhere} {...useSetting('typeAnywhere')} />
      </div>
    </>
  );
}
