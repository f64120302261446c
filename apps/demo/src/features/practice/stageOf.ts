import type { KeptWord } from '../../data/learners.ts';

/** A word is known once it can be left for three weeks. */
const KNOWN_AFTER_DAYS = 21;

/** They are named for their texts. */
export const stages = ['stageNew', 'stageLearning', 'stageKnown'] as const;

export function stageOf({ memory }: KeptWord): (typeof stages)[number] {
  if (!memory) return 'stageNew';
  return memory.interval < KNOWN_AFTER_DAYS ? 'stageLearning' : 'stageKnown';
}
