'use client';

import { doorTexts, gallowsTexts, gameTexts, quizTexts, snowmanTexts } from './defaults.ts';
import type { Messages } from './types.ts';

export const en: Messages = {
  ...gameTexts,
  ...quizTexts,
  ...gallowsTexts,
  ...snowmanTexts,
  ...doorTexts,
};
