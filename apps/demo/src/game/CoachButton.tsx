import type { HangmanState } from '@hangman-kit/core';
import { lazy, type ReactElement } from 'react';
import { useText } from '../language/useText.ts';
import { Review } from './Review.tsx';

const Coach = lazy(() => import('./coach/Coach.tsx'));

export function CoachButton({ state }: { state: HangmanState | null }): ReactElement {
  return <Review label={useText().coach}>{state && <Coach state={state} />}</Review>;
}
