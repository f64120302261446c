import type { QuizResult } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { HangmanQuiz } from '@hangman-kit/ui';
import { useMemo, useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { Page } from '../../controls/Page.tsx';
import { detailsOf, hasClue, teachingOf } from '../../data/entries.ts';
import { changeLearner, keyOfWord } from '../../data/keptWords.ts';
import { learners, type KeptWord } from '../../data/learners.ts';
import type { Entry } from '../../data/listSchema.ts';
import { isRight } from '../../data/marks.ts';
import { useRecord } from '../../data/useRecord.ts';
import { useToday } from '../../data/useToday.ts';
import { pictures } from '../../game/pictures.ts';
import { useBoardSettings } from '../../game/useBoardSettings.tsx';
import { useSounds } from '../../game/useSounds.ts';
import { usePageText } from '../../language/usePageText.ts';
import { nextBatch } from './nextBatch.ts';
import { afterPractice } from './schedule.ts';

/** Asks for a learner's due words, a batch at a time. Each is stored as it is spelt, so a reload goes on. */
export default function ReviewScreen({ id }: { id: string }): ReactElement {
  const text = usePageText();
  const learner = useRecord(learners, id);
  const waiting = nextBatch(learner, useToday());
  const [batch, setBatch] = useState(waiting);
  const words = useMemo(() => batch.map(({ entry }) => entry), [batch]);
  const [first] = batch;
  const settings = useBoardSettings(first?.language ?? text.game.locale);
  const sounds = useSounds();
  const back = `#/practice/${id}`;
  if (!first) return <DeadEnd message={text.noneDue} to={back} label={text.toPractise} />;

  function reschedule(result: QuizResult<Entry>): void {
    const asked = batch[words.indexOf(result.entry)]!;
    // One that another tab has practised since has had its turn.
    const isIt = (word: KeptWord): boolean =>
      keyOfWord(word) === keyOfWord(asked) && word.seenAt === asked.seenAt;
    changeLearner(id, (now) => ({
      words: now.words.map((word) =>
        isIt(word) ? afterPractice(word, isRight(result), Date.now()) : word,
      ),
    }));
  }

  // A word with no hint is first found, so that it can be practised where there is no voice.
  const spelling = hasClue(first.entry) ? 'only' : 'after';
  return (
    <Page
      layout="game"
      title={text.toPractise}
      heading={
        <span className="chip">
          <bdi>{learner?.name || text.toPractise}</bdi>
        </span>
      }
    >
      <HangmanQuiz
        {...settings}
        {...sounds}
        {...teachingOf({ ...first, spelling })}
        words={words}
        alphabet={alphabets[first.language]}
        details={detailsOf}
        shuffle
        picture={pictures.snowman}
        hintMode="shown"
        actions={['reveal', 'giveUp']}
        onResult={reschedule}
        renderResults={() =>
          waiting.length ? (
            <button className="hm-button" data-primary="" onClick={() => setBatch(waiting)}>
              {text.moreWords}
            </button>
          ) : (
            <>
              <p className="aside whole-row">{text.noneDue}</p>
              <a className="hm-button" data-primary="" href={back}>
                {text.toPractise}
              </a>
            </>
          )
        }
      />
    </Page>
  );
}
