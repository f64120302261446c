import { packs } from '@hangman-kit/words';
import type { ReactElement } from 'react';
import { Choices } from '../app/Choices.tsx';
import { Page } from '../app/Page.tsx';
import { Select } from '../app/Select.tsx';
import { Toggle } from '../app/Toggle.tsx';
import { languages, nameOf } from '../language/languages.ts';
import { LanguageSelect } from '../language/LanguageSelect.tsx';
import { useText } from '../language/useText.ts';
import { lists } from '../lists/lists.ts';
import { chosenList } from '../play/chosenList.ts';
import { isInProgress, rounds } from '../play/rounds.ts';
import { useRecords } from '../storage/createStore.ts';
import { PictureChoices } from './PictureChoices.tsx';
import { changeSettings, levels, useSettings, type Settings } from './settings.ts';

export default function SettingsScreen(): ReactElement {
  const text = useText();
  const settings = useSettings();
  const savedLists = useRecords(lists).map(([id, list]) => ({
    ...list,
    id,
    size: list.words.length,
  }));
  const wordLists = [
    ...packs.filter(({ language }) => language === settings.wordLanguage),
    ...savedLists,
  ];

  function bind<Key extends keyof Settings>(
    key: Key,
  ): { value: Settings[Key]; onChange: (value: Settings[Key]) => void } {
    return { value: settings[key], onChange: (value) => changeSettings({ [key]: value }) };
  }

  return (
    <Page title={text.settings}>
      <div className="columns">
        <Select
          label={text.language}
          options={languages.map((value) => ({ value, label: nameOf(value, value), lang: value }))}
          {...bind('language')}
        />
        <LanguageSelect {...bind('wordLanguage')} />
      </div>
      <Choices
        label={text.words}
        options={wordLists.map(({ id, title, language, size }) => ({
          value: id,
          label: <bdi lang={language}>{title}</bdi>,
          detail: text.wordCount(size),
        }))}
        {...bind('list')}
        value={chosenList(settings).id}
      >
        <a className="choice add" href="#/edit">
          {`+ ${text.makeList}`}
        </a>
      </Choices>
      <Choices
        label={text.level}
        options={(['easy', 'normal', 'hard'] as const).map((value) => ({
          value,
          label: text[value],
          detail: `${text.lives}: ${levels[value].lives}\n${text.freeLetters}: ${levels[value].freeLetters}`,
        }))}
        {...bind('level')}
      />
      {isInProgress(rounds.get('classic')) && <p className="notice">{text.fromNextWord}</p>}
      <PictureChoices {...bind('picture')} />
      <Choices
        label={text.theme}
        options={(['automatic', 'light', 'dark'] as const).map((value) => ({
          value,
          label: text[value],
        }))}
        {...bind('theme')}
      />
      <div>
        <Toggle label={text.sound} {...bind('sound')} />
        <Toggle label={text.textBox} {...bind('textBox')} />
        <Toggle label={text.typeAnywhere} {...bind('typeAnywhere')} />
      </div>
      <div className="footer">
        <a className="button primary" href="#/">
          {text.play}
        </a>
      </div>
    </Page>
  );
}
