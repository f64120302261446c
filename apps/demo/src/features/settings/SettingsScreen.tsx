import { packs } from '@hangman-kit/words';
import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { Choices } from '../../controls/Choices.tsx';
import { Page } from '../../controls/Page.tsx';
import { Select } from '../../controls/Select.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { languages, nameOf } from '../../language/languages.ts';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { usePageText } from '../../language/usePageText.ts';
import { lists } from '../../data/lists.ts';
import { MIX } from '../../data/wordLists.ts';
import { isInProgress, rounds } from '../../data/rounds.ts';
import { useRecords } from '../../data/useRecord.ts';
import { PictureChoices } from '../../game/PictureChoices.tsx';
import { changeSettings, levels, useSettings, type Settings } from '../../data/settings.ts';

const PICTURE_PACKS = ['animals', 'food', 'things', 'countries'];

export default function SettingsScreen(): ReactElement {
  const text = usePageText();
  const settings = useSettings();
  const { wordLanguage: language } = settings;
  const own = packs.filter((pack) => pack.language === language);
  const mixSize = own.reduce(
    (sum, { id, size }) => sum + (PICTURE_PACKS.includes(id) ? size : 0),
    0,
  );
  const wordLists = [
    { id: MIX, title: text.mix, language: text.game.locale, size: mixSize },
    ...own,
    ...useRecords(lists).map(([id, list]) => ({ ...list, id, size: list.words.length })),
  ];

  function bind<Key extends keyof Settings>(
    key: Key,
  ): { value: Settings[Key]; onChange: (value: Settings[Key]) => void } {
    return { value: settings[key], onChange: (value) => changeSettings({ [key]: value }) };
  }

  return (
    <Page
      title={text.settings}
      action={
        <a className="button primary" href="#/">
          {text.play}
        </a>
      }
    >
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
          detail: text.wordCount({ count: size }),
        }))}
        {...bind('list')}
        value={wordLists.some(({ id }) => id === settings.list) ? settings.list : MIX}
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
      <Choices
        label={text.keys}
        options={(['alphabetical', 'keyboardRows'] as const).map((value) => ({
          value,
          label: text[value],
        }))}
        {...bind('keys')}
      />
      <div>
        <Toggle label={text.sound} {...bind('sound')} />
        <Toggle label={text.textBox} {...bind('textBox')} />
        <Toggle label={text.typeAnywhere} {...bind('typeAnywhere')} />
      </div>
    </Page>
  );
}
