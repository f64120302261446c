import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { Choices } from '../../controls/Choices.tsx';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { Page } from '../../controls/Page.tsx';
import { isInProgress, rounds } from '../../data/rounds.ts';
import { levels } from '../../data/settings.ts';
import { useWordLists } from '../../data/useWordLists.ts';
import { MIX } from '../../data/wordLists.ts';
import { PictureChoices } from '../../game/PictureChoices.tsx';
import { usePageText } from '../../language/usePageText.ts';
import { OwnLanguage, Preferences } from './Preferences.tsx';
import { useSetting } from './useSetting.ts';

export default function SettingsScreen(): ReactElement {
  const text = usePageText();
  const wordLanguage = useSetting('wordLanguage');
  const list = useSetting('list');
  const wordLists = useWordLists(wordLanguage.value);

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
        <OwnLanguage />
        <LanguageSelect {...wordLanguage} />
      </div>
      <Choices
        label={text.words}
        options={wordLists.map(({ id, title, language, size }) => ({
          value: id,
          label: <bdi lang={language}>{title}</bdi>,
          detail: text.wordCount({ count: size }),
        }))}
        onChange={list.onChange}
        value={wordLists.some(({ id }) => id === list.value) ? list.value : MIX}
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
        {...useSetting('level')}
      />
      {isInProgress(rounds.get('classic')) && <p className="notice">{text.fromNextWord}</p>}
      <PictureChoices {...useSetting('picture')} />
      <Preferences />
    </Page>
  );
}
