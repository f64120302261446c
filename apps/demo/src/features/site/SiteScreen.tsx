import { use, useDeferredValue, useMemo, type ReactElement } from 'react';
import '../../controls/pages.css';
import { Choices } from '../../controls/Choices.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { Lines } from '../../controls/Lines.tsx';
import { Page } from '../../controls/Page.tsx';
import { Select } from '../../controls/Select.tsx';
import { SwitchKeys } from '../../controls/SwitchKeys.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { themes } from '../../data/settings.ts';
import { PictureChoices } from '../../game/PictureChoices.tsx';
import type { Language } from '../../language/languages.ts';
import { loadListText, useListText } from '../../language/useListText.ts';
import { STORYBOOK, TAG_SCRIPT, TAG_ZIP } from './addresses.ts';
import { AsRead } from './AsRead.tsx';
import { Preview } from './Preview.tsx';
import { readTyped } from './readTyped.ts';
import './site.css';
import { reactSnippet, tagSnippet } from './snippets.ts';
import { useForm } from './useForm.ts';

export default function SiteScreen(): ReactElement {
  const text = useListText();
  const [form, change] = useForm(text.game.locale as Language);
  const shown = useDeferredValue(form);
  const typed = shown.typed.trim() ? shown.typed : use(loadListText(shown.language)).pasteExample;
  const read = useMemo(
    () => readTyped(typed, shown.language, shown.everyCell),
    [typed, shown.language, shown.everyCell],
  );
  const game = { ...shown, words: read.words };
  const hasWords = read.words.length > 0;
  const meantWords = hasWords
    ? read.words.map(({ word }) => word)
    : typed.split('\n').map((line) => line.split(/[\s,;]/)[0]!);
  const isTag = shown.kind === 'tag';
  const code = isTag
    ? tagSnippet(game, new URL(TAG_SCRIPT, location.href).href)
    : reactSnippet(game);

  return (
    <Page title={text.onYourSite} layout="page wide">
      <div className="columns your-site">
        <div className="stack">
          <div className="stack tight">
            <Lines
              label={text.pasteWords}
              spellCheck={false}
              placeholder={shown.typed ? undefined : typed}
              value={form.typed}
              onChange={(lines) => change({ typed: lines })}
            />
            <AsRead {...read} />
            {read.everyCell !== undefined && (
              <Toggle
                label={text.everyCell}
                value={form.everyCell ?? read.everyCell}
                onChange={(everyCell) => change({ everyCell })}
              />
            )}
            <SwitchKeys
              words={meantWords}
              language={shown.language}
              onChange={(language) => change({ language })}
            />
          </div>
          <div className="columns narrow">
            <LanguageSelect value={form.language} onChange={(language) => change({ language })} />
            <Select
              label={text.theme}
              options={themes.map((value) => ({ value, label: text[value] }))}
              value={form.theme}
              onChange={(theme) => change({ theme })}
            />
          </div>
          <PictureChoices value={form.picture} onChange={(picture) => change({ picture })} />
          <Toggle
            label={text.asQuiz}
            value={form.isQuiz}
            onChange={(isQuiz) => change({ isQuiz })}
          />
        </div>
        <div className="stack tight">
          <Choices
            label={text.wherePlayed}
            options={[
              { value: 'tag', label: text.inWebPage, detail: 'HTML' },
              { value: 'react', label: 'React', detail: 'JSX' },
            ]}
            value={form.kind}
            onChange={(kind) => change({ kind })}
            isOneRow
          />
          <p>{isTag ? text.embedNote : text.reactNote}</p>
          {hasWords && (
            <>
              <textarea
                className="code"
                aria-label={text.embedCode}
                dir="ltr"
                readOnly
                value={code}
              />
              <div className="row">
                <CopyButton label={text.copy} content={code} isPrimary />
              </div>
            </>
          )}
          <p>
            <a href={TAG_ZIP} download>
              {text.hostYourself}
            </a>{' '}
            (zip)
          </p>
          {/* The development server has no Storybook. */}
          {import.meta.env.PROD && (
            <p>
              <a href={STORYBOOK} target="_blank" rel="noreferrer">
                {text.moreExamples}
              </a>{' '}
              (Storybook)
            </p>
          )}
        </div>
      </div>
      {hasWords && <Preview {...game} />}
    </Page>
  );
}
