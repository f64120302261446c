/** The game's own counts are in Latin digits in every language, so that no screen mixes two kinds. */
export const DIGITS = { numberingSystem: 'latn' };
