import { use, useSyncExternalStore, type ReactElement } from 'react';
import { Icon } from '../../controls/Icon.tsx';
import { LoadFailure } from '../../controls/LoadFailure.tsx';
import { Page } from '../../controls/Page.tsx';
import { decks, noteDeal } from '../../data/decks.ts';
import { subscribe } from '../../data/disk.ts';
import { rounds } from '../../data/rounds.ts';
import { levels, useSettings, type Settings } from '../../data/settings.ts';
import { useRecord } from '../../data/useRecord.ts';
import { loadBuiltIn, MIX, type WordList } from '../../data/wordLists.ts';
import { CategoryBadge } from '../../game/CategoryBadge.tsx';
import { OpenRound } from '../../game/OpenRound.tsx';
import { useFreshSetup } from '../../game/useFreshSetup.ts';
import { useRound } from '../../game/useRound.ts';
import { nameOf, type Language } from '../../language/languages.ts';
import { useText } from '../../language/useText.ts';
import { once } from '../../once.ts';

const SLOT = 'classic';

const loadOnce = once((name: string) =>
  loadBuiltIn(...(name.split(',') as [Language, string])).catch(() => undefined),
);

const loadOwnWords = once(() => import('./ownWords.ts').catch(() => undefined));

/** A saved or built-in list, or `undefined` if it cannot be fetched. */
function useList(language: string, id: string): WordList | undefined {
  // A first round is of the mix, and does not wait for the code of saved lists.
  const own = id === MIX ? undefined : use(loadOwnWords());
  const saved = useSyncExternalStore(subscribe, () => own?.lists.get(id));
  return saved ? own!.toWordList(id, saved) : use(loadOnce([language, id].join()));
}

export default function PlayScreen(): ReactElement {
  const text = useText();
  const { locale } = text.game;
  const settings = useSettings();
  const wanted = useList(settings.wordLanguage, settings.list);
  const list = useList(wanted?.language ?? locale, wanted?.id ?? MIX);
  const language = list?.language ?? settings.wordLanguage;
  const setup = [language, list?.id, settings.level].join();
  const deck = `${language}-${list?.id}`;

  // The heading is about the round on the board, which may be older than the settings.
  const [dealtIn = '', dealtFrom = '', level = ''] = (
    useRecord(rounds, SLOT)?.setup ?? setup
  ).split(',');
  const shown = useList(dealtIn, dealtFrom);
  const mixed = shown?.id === MIX ? shown.words : [];

  const game = useRound(SLOT, {
    setup,
    alphabet: list?.alphabet,
    words: list?.words,
    dealt: useRecord(decks, deck)?.dealt ?? [],
    onDeal: (word) => noteDeal(deck, word),
    onLose: (view) =>
      void import('./keepMissed.ts').then(
        ({ keepMissed }) => keepMissed(view, shown, locale),
        console.warn,
      ),
    ...levels[settings.level],
  });
  useFreshSetup(SLOT, setup);

  return (
    <Page
      layout="game"
      title={text.appName}
      heading={
        <a className="chip" href="#/settings" title={text.settings}>
          <bdi lang={shown?.title && shown.language}>{shown?.title ?? text.mix}</bdi>
          <small className="roomy">{` · ${text[level as Settings['level']] ?? text.normal}`}</small>
          <Icon name="down" />
        </a>
      }
    >
      {!wanted && (
        <LoadFailure
          message={
            list && text.wordsUnavailable({ language: nameOf(settings.wordLanguage, locale) })
          }
        />
      )}
      <OpenRound
        game={game}
        details={shown?.details}
        badge={<CategoryBadge round={game.state} words={mixed} />}
      />
      {wanted && game.round && game.round.setup !== setup && (
        <p className="aside">{text.fromNextWord}</p>
      )}
    </Page>
  );
}
