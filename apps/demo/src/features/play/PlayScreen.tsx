import { use, type ReactElement } from 'react';
import { Icon } from '../../controls/Icon.tsx';
import { LoadFailure } from '../../controls/LoadFailure.tsx';
import { Page } from '../../controls/Page.tsx';
import { decks, noteDeal } from '../../data/decks.ts';
import { lists } from '../../data/lists.ts';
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

const loadAlphabet = once((language: Language) =>
  import('@hangman-kit/core/alphabets').then((all) => all[language]).catch(() => undefined),
);

/** A saved or built-in list, or `undefined` if it cannot be fetched. */
function useList(language: string, id: string): WordList | undefined {
  const saved = useRecord(lists, id);
  if (!saved) return use(loadOnce([language, id].join()));
  const alphabet = use(loadAlphabet(saved.language));
  return alphabet && { ...saved, id, alphabet };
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

  const game = useRound(SLOT, {
    setup,
    alphabet: list?.alphabet,
    words: list?.words,
    dealt: useRecord(decks, deck)?.dealt ?? [],
    onDeal: (word) => noteDeal(deck, word),
    ...levels[settings.level],
  });
  useFreshSetup(SLOT, setup);

  // The heading is about the round on the board, which may be older than the settings.
  const [dealtIn = '', dealtFrom = '', level = ''] = (game.round?.setup ?? setup).split(',');
  const shown = useList(dealtIn, dealtFrom);
  const mixed = shown?.id === MIX ? shown.words : [];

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
      <OpenRound game={game} badge={<CategoryBadge round={game.state} words={mixed} />} />
      {wanted && game.round && game.round.setup !== setup && (
        <p className="aside">{text.fromNextWord}</p>
      )}
    </Page>
  );
}
