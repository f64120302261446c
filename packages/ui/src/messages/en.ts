'use client';

import {
  doorTexts,
  gallowsTexts,
  gameTexts,
  quizTexts,
  snowmanTexts,
  wholeWordTexts,
} from './defaults.ts';
import type { Messages } from './types.ts';

export const en: Messages = {
  ...gameTexts,
  ...wholeWordTexts,
  ...quizTexts,
  ...gallowsTexts,
  ...snowmanTexts,
  ...doorTexts,
};
