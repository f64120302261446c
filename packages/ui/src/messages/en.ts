'use client';

import {
  doorTexts,
  gallowsTexts,
  gameTexts,
  remoteTexts,
  snowmanTexts,
  wholeWordTexts,
} from './defaults.ts';
import { quizTexts } from './quizDefaults.ts';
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
