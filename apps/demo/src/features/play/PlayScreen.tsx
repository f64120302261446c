import type { WordPack } from '@hangman-kit/words';
import { use, type ReactElement } from 'react';
import { Icon } from '../../controls/Icon.tsx';
import { LoadFailure } from '../../controls/LoadFailure.tsx';
import { Page } from '../../controls/Page.tsx';
import { lists } from '../../data/lists.ts';
import { rounds } from '../../data/rounds.ts';
import { levels, useSettings, type Settings } from '../../data/settings.ts';
import { useRecord } from '../../data/useRecord.ts';
import { findList, type WordList } from '../../data/wordLists.ts';
import { OpenRound } from '../../game/OpenRound.tsx';
import { useDeck } from '../../game/useDeck.ts';
import { useFreshSetup } from '../../game/useFreshSetup.ts';
import { useRound } from '../../game/useRound.ts';
import { alphabets, nameOf, type Language } from '../../language/languages.ts';
import { useText } from '../../language/useText.ts';
import { once } from '../../once.ts';

const SLOT = 'classic';
const NO_WORDS: WordPack['words'] = [];

/** A round stores these as `language,list,level`. */
interface Setup {
  list: WordList;
  level: Settings['level'];
}

function parseSetup(setup: string): Setup | undefined {
  const [language = '', id = '', level = ''] = setup.split(',');
  if (!(language in alphabets && level in levels)) return;
  return { list: findList(language as Language, id), level: level as Setup['level'] };
}

const loadBuiltIn = once(async (name: string) =>
  findList(...(name.split(',') as [Language, string]))
    .load?.()
    .catch(() => undefined),
);

/** A list's words, or `undefined` if they cannot be fetched. */
function useWords({ language, id }: WordList): WordPack['words'] | undefined {
  const saved = useRecord(lists, id);
  return (saved ?? use(loadBuiltIn([language, id].join())))?.words;
}

export default function PlayScreen(): ReactElement {
  const text = useText();
  const { wordLanguage, list: listId, level } = useSettings();
  const wanted = findList(wordLanguage, listId);
  const isAvailable = !!useWords(wanted);
  const dealtUnder = parseSetup(useRecord(rounds, SLOT)?.setup ?? '');
  const list = isAvailable ? wanted : findList(text.game.locale as Language, '');
  const words = useWords(list);
  const setup = [list.language, list.id, level].join();

  const game = useRound(SLOT, {
    setup,
    alphabet: alphabets[list.language],
    ...useDeck(`${list.language}-${list.id}`, words ?? NO_WORDS),
    ...levels[level],
  });
  useFreshSetup(SLOT, setup);
  const shown = dealtUnder ?? { list, level };

  return (
    <Page
      layout="game"
      title={text.appName}
      heading={
        <a className="chip" href="#/settings" title={text.settings}>
          <bdi lang={shown.list.title && shown.list.language}>{shown.list.title ?? text.mix}</bdi>
          <small>{` · ${text[shown.level]}`}</small>
          <Icon name="down" />
        </a>
      }
    >
      {!isAvailable && (
        <LoadFailure
          message={words && text.wordsUnavailable(nameOf(wanted.language, text.game.locale))}
        />
      )}
      <OpenRound game={game} />
      {isAvailable && game.round && game.round.setup !== setup && (
        <p className="aside">{text.fromNextWord}</p>
      )}
    </Page>
  );
}
