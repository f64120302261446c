import { Lives } from '@hangman-kit/ui';
import { use, useMemo, useState, type ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { Button } from '../../controls/Button.tsx';
import type { Riddle } from '../../data/riddles.ts';
import { useSettings } from '../../data/settings.ts';
import { pictures } from '../../game/pictures.ts';
import { someOf } from '../../game/someOf.ts';
import { capitalIn } from '../../language/languages.ts';
import { DIGITS } from '../../language/numbers.ts';
import { usePageText } from '../../language/usePageText.ts';
import { Confession } from './Confession.tsx';
import { loadGuesser } from './loadGuesser.ts';
import { Places } from './Places.tsx';
import { viewOf } from './riddleView.ts';

const MOST_SHOWN = 4;

interface AskingProps {
  riddle: Riddle;
  onChange: (riddle: Riddle | undefined) => void;
}

/** The computer's turn at guessing. The picture and the lives are its own. */
export function Asking({ riddle, onChange }: AskingProps): ReactElement {
  const text = usePageText();
  const Picture = pictures[useSettings().picture];
  const { language, answers } = riddle;
  const think = use(loadGuesser(language));
  const { view, letter, chance, words } = useMemo(() => {
    const view = viewOf(riddle);
    return { view, ...think(view) };
  }, [riddle, think]);
  // Kept with its question, so that a tap never carries over to another.
  const [tapped, setTapped] = useState({ riddle, places: [] as number[] });
  const places = tapped.riddle === riddle ? tapped.places : [];

  const { status, slots, lives, livesLeft, misses } = view;
  const isPlaying = status === 'playing';
  const capital = (char: string): string => capitalIn(language, char);
  const some = someOf(words, MOST_SHOWN);
  // Keys alone may make another word, since they have no accents or signs.
  const spelledOut = slots.map(({ char }) => capital(char ?? '')).join(' ');
  const percent = chance.toLocaleString(text.game.locale, { ...DIGITS, style: 'percent' });

  return (
    <div className="riddle">
      <div className="riddle-stage">
        <Picture {...{ lives, livesLeft, status }} messages={text.game} />
        <div className="bubble" role="status">
          <h2>
            {isPlaying && text.riddleAsk({ letter: capital(letter) })}
            {status === 'won' && text.riddleWon({ word: words[0] ?? spelledOut })}
            {status === 'lost' && text.riddleLost}
          </h2>
          {isPlaying && (
            <p className="quiet">
              {words.length
                ? text.riddleThinking({ words: text.wordCount({ count: words.length }) })
                : text.riddlePatterns}{' '}
              <i lang={language}>{some.join(', ') + (words.length > some.length ? ', …' : '')}</i>{' '}
              <span>{`${text.chance}: ${percent}`}</span>
            </p>
          )}
        </div>
      </div>
      <div className="row">
        <Lives lives={lives} livesLeft={livesLeft} />
        {misses.length > 0 && <span>{`${text.game.misses} ${misses.map(capital).join(' ')}`}</span>}
      </div>
      <Places
        view={view}
        letter={letter}
        chosen={places}
        onChange={(chosen) => setTapped({ riddle, places: chosen })}
      />
      {isPlaying && <p className="quiet">{text.riddleTap}</p>}
      {status === 'lost' && (
        <Confession riddle={riddle} onWord={(word) => onChange({ ...riddle, word })} />
      )}
      <button
        className="button primary"
        onClick={() =>
          onChange(isPlaying ? { ...riddle, answers: [...answers, { letter, places }] } : undefined)
        }
      >
        {isPlaying
          ? places.length
            ? text.riddleThere
            : text.riddleNone({ letter: capital(letter) })
          : text.game.next}
      </button>
      <div className="row">
        <Button
          className="button plain"
          data-repeats
          isOff={!answers.length}
          onClick={() => onChange({ ...riddle, answers: answers.slice(0, -1), word: undefined })}
        >
          {text.undo}
        </Button>
        {isPlaying && (
          <AskFirst
            label={text.game.restart}
            question={text.askDropSecret}
            onYes={() => onChange(undefined)}
          />
        )}
      </div>
    </div>
  );
}
