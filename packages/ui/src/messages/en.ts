'use client';

import { doorTexts, gallowsTexts, gameTexts, snowmanTexts } from './defaults.ts';
import type { Messages } from './types.ts';

export const en: Messages = { ...gameTexts, ...gallowsTexts, ...snowmanTexts, ...doorTexts };
