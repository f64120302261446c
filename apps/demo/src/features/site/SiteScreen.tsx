import { useDeferredValue, useMemo, type ReactElement } from 'react';
import '../../controls/pages.css';
import { Choices } from '../../controls/Choices.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { Page } from '../../controls/Page.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { PictureChoices } from '../../game/PictureChoices.tsx';
import type { Language } from '../../language/languages.ts';
import { useListText } from '../../language/useListText.ts';
import { STORYBOOK, TAG_SCRIPT, TAG_ZIP } from './addresses.ts';
import { Preview } from './Preview.tsx';
import { readTyped } from './readTyped.ts';
import './site.css';
import { reactSnippet, tagSnippet } from './snippets.ts';
import { useForm } from './useForm.ts';

const MOST_NAMED = 10;

export default function SiteScreen(): ReactElement {
  const text = useListText();
  const [form, change] = useForm(text.game.locale as Language);
  const shown = useDeferredValue(form);
  const typed = shown.typed.trim() ? shown.typed : text.pasteExample;
  const { words, leftOut, error } = useMemo(
    () => readTyped(typed, shown.language),
    [typed, shown.language],
  );
  const game = { ...shown, words };
  const isTag = shown.kind === 'tag';
  const code = isTag
    ? tagSnippet(game, new URL(TAG_SCRIPT, location.href).href)
    : reactSnippet(game);

  return (
    <Page title={text.onYourSite} layout="page wide">
      <div className="columns your-site">
        <div className="stack">
          <div className="stack tight">
            <label className="field">
              <span>{text.pasteWords}</span>
              <textarea
                dir="auto"
                spellCheck={false}
                placeholder={text.pasteExample}
                value={form.typed}
                onChange={({ target }) => change({ typed: target.value })}
              />
            </label>
            <p className={error ? 'notice warning' : 'quiet'} aria-live="polite">
              {error ? text[error] : text.wordCount({ count: words.length })}
              {leftOut.length > 0 && (
                <span className="left-out-lines">
                  {text.leftOut} ({leftOut.length}):{' '}
                  <bdi>{leftOut.slice(0, MOST_NAMED).join(' · ')}</bdi>
                </span>
              )}
            </p>
          </div>
          <LanguageSelect value={form.language} onChange={(language) => change({ language })} />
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
          {!error && (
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
              <a href={STORYBOOK}>{text.moreExamples}</a> (Storybook)
            </p>
          )}
        </div>
      </div>
      {!error && <Preview {...game} />}
    </Page>
  );
}
