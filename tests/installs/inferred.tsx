// It is only compiled: each expected error shows that a type has been inferred, and is not `any`.
import { Hangman, HangmanQuiz, hangmanReducer } from 'hangman-kit';
import type { HangmanAction, HangmanState } from 'hangman-kit';

const words = [{ word: 'otter', photo: 'otter.png' }];
const reducer = (state: HangmanState, action: HangmanAction | { type: 'undo' }) =>
  action.type === 'undo' ? state : hangmanReducer(state, action);

export const Game = () => (
  <Hangman
    words={words}
    reducer={reducer}
    renderEnd={({ entry }) => entry?.photo}
    // @ts-expect-error -- the entries have no such field
    renderHint={({ entry }) => entry?.video}
    renderActions={({ dispatch }) => (
      <button
        onClick={() => dispatch({ type: 'undo' })}
        // @ts-expect-error -- the reducer has no such action
        onBlur={() => dispatch({ type: 'redo' })}
      />
    )}
  />
);

export const Quiz = () => (
  <HangmanQuiz
    words={words}
    onResult={({ entry }) => entry.photo}
    // @ts-expect-error -- the entries have no such field
    renderResults={({ results }) => results[0]?.entry.video}
  />
);
