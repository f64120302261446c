export { parseWordList } from './parseWordList.ts';
export { readWordList } from './readWordList.ts';
export { repeatKey } from './table/repeatKey.ts';
export type { Doubt, ReadOptions, WordListReading, WordListReport } from './types.ts';
export { WordListError } from './WordListError.ts';
