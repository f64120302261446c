import { checkWord } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { WordEntry } from '@hangman-kit/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { dateOf } from '../../data/days.ts';
import type { Duel } from '../../data/duels.ts';
import { encodeList } from '../../data/link.ts';
import { newId } from '../../data/newId.ts';
import { getSettings, levels } from '../../data/settings.ts';
import { nameOf } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';

interface SetWordProps {
  duel: Duel;
  onChange: (changes: Partial<Duel>) => void;
  onPass: () => void;
}

/** A secret word: it is typed, and then passed on with the device or made into a link. */
export function SetWord({ duel, onChange, onPass }: SetWordProps): ReactElement {
  const text = usePageText();
  const { language, secret, link } = duel;

  // So that the word can be typed and passed on with Enter alone.
  const pass = useRef<HTMLButtonElement>(null);
  useEffect(() => pass.current?.focus(), [secret]);

  async function send(): Promise<void> {
    const { picture, level } = getSettings();
    const rules = { picture, ...levels[level], seconds: 0, shuffle: false, lowerCase: false };
    const assignment = { id: newId(), date: dateOf(new Date()) };
    const list = { title: '', language, words: [secret!], ...rules, assignment };
    onChange({ link: await encodeList(list) });
  }

  if (!secret) {
    return (
      <div className="secret">
        <WordEntry
          validate={(word) => checkWord(word, alphabets[language])}
          messages={{
            ...text.game,
            submitSecret: text.ready,
            nothingToGuess: `${text.game.nothingToGuess} ${text.wordLanguage}: ${nameOf(language, text.game.locale)}`,
          }}
          onWordSubmit={(word) => onChange({ secret: word })}
        />
        <LanguageSelect value={language} onChange={(other) => onChange({ language: other })} />
      </div>
    );
  }

  return (
    <div className="secret">
      {link ? (
        <ShareLink screen="guess" code={link} note={text.linkNote} />
      ) : (
        <>
          <button ref={pass} className="button primary" onClick={onPass}>
            {text.passDevice}
          </button>
          <button className="button" onClick={send}>
            {text.sendLink}
          </button>
        </>
      )}
      <button
        className="button plain"
        onClick={() => onChange({ secret: undefined, link: undefined })}
      >
        {text.newSecret}
      </button>
    </div>
  );
}
