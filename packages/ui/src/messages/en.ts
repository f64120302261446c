'use client';

import {
  doorTexts,
  entryTexts,
  gallowsTexts,
  gameTexts,
  remoteTexts,
  snowmanTexts,
  wholeWordTexts,
} from './defaults.ts';
import { quizTexts } from './quizDefaults.ts';
import { speechTexts, spellingTexts } from './teachingDefaults.ts';
import type { Messages } from './types.ts';

export const en: Messages = {
  ...gameTexts,
  ...entryTexts,
  ...remoteTexts,
  ...wholeWordTexts,
  ...quizTexts,
  ...spellingTexts,
  ...speechTexts,
  ...gallowsTexts,
  ...snowmanTexts,
  ...doorTexts,
};
