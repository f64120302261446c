'use client';

import {
  doorTexts,
  gallowsTexts,
  gameTexts,
  quizTexts,
  remoteTexts,
  snowmanTexts,
  wholeWordTexts,
} from './defaults.ts';
import type { Messages } from './types.ts';

export const en: Messages = {
  ...gameTexts,
  ...remoteTexts,
  ...wholeWordTexts,
  ...quizTexts,
  ...gallowsTexts,
  ...snowmanTexts,
  ...doorTexts,
};
