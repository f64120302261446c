import { useState, type ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { Button } from '../../controls/Button.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Page } from '../../controls/Page.tsx';
import { changeLearner, nameLearner } from '../../data/keptWords.ts';
import { dueWords, type Learner } from '../../data/learners.ts';
import { MAX_NAME_LENGTH } from '../../data/pupilOf.ts';
import { useToday } from '../../data/useToday.ts';
import { usePageText } from '../../language/usePageText.ts';
import { nameOfLearner } from './nameOfLearner.ts';
import { OnlyMe } from './OnlyMe.tsx';
import { Stage } from './Stage.tsx';
import { stageOf, stages } from './stageOf.ts';

/** What is due, how each word stands, and whose they are. */
export function LearnerWords({ id, learner }: { id: string; learner: Learner }): ReactElement {
  const text = usePageText();
  const count = dueWords(learner, useToday()).length;
  const [name, setName] = useState(learner.name);
  const whose = nameOfLearner(learner, text);

  function dropAll(): void {
    changeLearner(id, () => ({ words: [] }));
    requestAnimationFrame(focusHeading);
  }

  return (
    <Page title={text.toPractise}>
      <section className="card due">
        {whose && (
          <h2>
            <bdi>{whose}</bdi>
          </h2>
        )}
        <p>{count ? text.wordsDue({ count }) : text.noneDue}</p>
        {count > 0 && (
          <a className="button primary" href={`#/review/${id}`}>
            {text.practiseNow}
          </a>
        )}
      </section>
      {stages.map((stage) => (
        <Stage
          key={stage}
          id={id}
          title={text[stage]}
          words={learner.words.filter((word) => stageOf(word) === stage)}
        />
      ))}
      <p className="quiet">{text.practiceNote}</p>
      <section>
        {!learner.isOwner && <p>{text.nameNote}</p>}
        {/* Enter in the field clicks the button. A sandboxed frame would never submit the form. */}
        <form className="row naming" onSubmit={(event) => event.preventDefault()}>
          <label className="field">
            <span>{text.yourName}</span>
            <input
              dir="auto"
              autoComplete="off"
              maxLength={MAX_NAME_LENGTH}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
          <Button
            isOff={!name.trim() || name.trim() === learner.name}
            onClick={(event) => {
              event.preventDefault();
              location.replace(`#/practice/${nameLearner(id, name.trim())}`);
            }}
          >
            {text.keepName}
          </Button>
        </form>
        <OnlyMe id={id} />
        <div className="row">
          <AskFirst
            className="button"
            label={text.dropAll}
            question={text.askDropAll}
            onYes={dropAll}
          />
        </div>
      </section>
    </Page>
  );
}
