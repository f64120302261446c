import { createGame } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Page } from '../../controls/Page.tsx';
import { batch } from '../../data/disk.ts';
import { duels, type Duel } from '../../data/duels.ts';
import { newId } from '../../data/newId.ts';
import { results } from '../../data/results.ts';
import { playOn } from '../../data/rounds.ts';
import { getSettings, levels, useSettings } from '../../data/settings.ts';
import { useRecord, useRecords } from '../../data/useRecord.ts';
import { NameFields } from '../../game/NameFields.tsx';
import { OpenRound } from '../../game/OpenRound.tsx';
import { Scoreboard } from '../../game/Scoreboard.tsx';
import { Standings } from '../../game/Standings.tsx';
import { useRound } from '../../game/useRound.ts';
import { usePageText } from '../../language/usePageText.ts';
import { SetWord } from './SetWord.tsx';
import { turnAt, turnsOf } from './turnsOf.ts';

const SLOT = 'two-players';

function newDuel(): Duel {
  return { id: newId(), names: ['', ''], language: getSettings().wordLanguage, isOver: false };
}

function change(changes: Partial<Duel>): void {
  duels.set('current', { ...(duels.get('current') ?? newDuel()), ...changes });
}

export default function FriendsScreen(): ReactElement {
  const text = usePageText();
  const { picture, level } = useSettings();
  const duel = useRecord(duels, 'current') ?? newDuel();
  const game = useRound(SLOT, {});
  const known = new Map(useRecords(results));
  const turns = turnsOf(duel, (id) => known.get(id));
  // The round on the board may be one that has ended.
  const ended = turns.find(({ roundId }) => roundId === game.round?.id);
  const { roundId, setter, guesser } = ended ?? turnAt(duel, turns.length);

  const unnamed = (place: number): string => text.player({ number: place + 1 });
  const names = duel.names.map((name, place) => name.trim() || unnamed(place));
  const scores = names.map((_, place) => turns.filter(({ winner }) => winner === place).length);
  const isSetting = game.status === 'idle';

  function pass(): void {
    const rules = { alphabet: alphabets[duel.language], ...levels[level] };
    batch(() => {
      playOn(SLOT, { id: roundId, setup: '' }, createGame(duel.secret!, rules));
      change({ secret: undefined });
    });
  }

  function quit(): void {
    // With no score, there are no standings to show.
    if (results.get(turnAt(duel, 0).roundId)) change({ isOver: true });
    else location.hash = '/';
  }

  /** With a new id, the scores start again. */
  function resume(id: string): void {
    focusHeading();
    change({ id, isOver: false });
  }

  if (duel.isOver) {
    return (
      <Page layout="game" title={text.friends}>
        <Standings {...{ names, scores, picture }}>
          <button className="button primary" onClick={() => resume(newId())}>
            {text.game.restart}
          </button>
          <button className="button" onClick={() => resume(duel.id)}>
            {text.game.keepPlaying}
          </button>
        </Standings>
      </Page>
    );
  }

  const idle = duel.link
    ? text.linkReady
    : duel.secret
      ? text.wordReady
      : turns.length
        ? text.setWord({ name: names[setter]! })
        : text.friendsNote;

  return (
    <Page layout="game" title={text.friends}>
      <OpenRound
        game={game}
        className="with-scores"
        header={
          isSetting && !turns.length ? (
            <NameFields
              names={duel.names}
              unnamed={unnamed}
              onChange={(names) => change({ names })}
            />
          ) : (
            <Scoreboard {...{ names, scores }} turn={isSetting ? setter : guesser} />
          )
        }
        ifUnplayed={text.askDropSecret}
        messages={{ idle, start: text.turnOf({ name: names[guesser]! }) }}
        whenIdle={<SetWord duel={duel} onChange={change} onPass={pass} />}
        reward={!!ended && <b>{text.pointFor({ name: names[ended.winner]! })}</b>}
        onQuit={quit}
      />
    </Page>
  );
}
