export { parseWordList } from './parseWordList.ts';
export { readWordList } from './readWordList.ts';
export type { ReadOptions, WordListReport } from './types.ts';
export { WordListError } from './WordListError.ts';
