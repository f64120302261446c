import type { HangmanState } from '@hangman-kit/core';
import { lazy, type ReactElement } from 'react';
import { usePageText } from '../language/usePageText.ts';
import { Review } from './Review.tsx';

const Coach = lazy(() => import('./coach/Coach.tsx'));

export function CoachButton({ state }: { state: HangmanState | null }): ReactElement {
  return <Review label={usePageText().coach}>{state && <Coach state={state} />}</Review>;
}
