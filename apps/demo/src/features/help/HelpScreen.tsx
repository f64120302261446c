import { createGame, getView, hangmanReducer } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { MaskedWord } from '@hangman-kit/ui';
import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { Page } from '../../controls/Page.tsx';
import type { Language } from '../../language/languages.ts';
import { useListText } from '../../language/useListText.ts';
import './help.css';

export default function HelpScreen(): ReactElement {
  const text = useListText();
  const start = createGame(text.appName, {
    alphabet: alphabets[text.game.locale as Language],
    freeLetters: 2,
  });
  const { slots, locale } = getView(
    hangmanReducer(hangmanReducer(start, { type: 'reveal' }), { type: 'reveal' }),
  );
  const modes = [
    ['daily', text.daily, text.helpDaily],
    ['evil', text.evil, text.helpEvil],
    ['your-word', text.riddle, text.riddleStart],
    ['friends', text.friends, text.friendsNote],
    ['teams', text.teams, text.teamsNote],
    ['practice', text.toPractise, text.practiceNote],
  ];

  return (
    <Page
      title={text.help}
      action={
        <a className="button primary" href="#/">
          {text.play}
        </a>
      }
    >
      <MaskedWord slots={slots} locale={locale} messages={text.game} />
      <section>
        <p>{text.helpGoal}</p>
        <p>{text.helpMiss}</p>
        <p>{text.helpStuck}</p>
      </section>
      <section className="card">
        <h2>{text.forTeachers}</h2>
        <ol className="steps">
          <li>{text.helpMake({ name: text.lists })}</li>
          <li>{text.helpShare}</li>
          <li>{text.helpCollect({ name: text.handIn })}</li>
        </ol>
        <p className="quiet">{text.backupNote}</p>
        <a className="button suggestion" href="#/edit">
          {text.makeList}
        </a>
      </section>
      <div className="columns">
        {modes.map(([path, name, about]) => (
          <section key={path}>
            <h2>
              <a href={`#/${path}`}>{name}</a>
            </h2>
            <p>{about}</p>
          </section>
        ))}
      </div>
    </Page>
  );
}
