export { packs } from '../generated/catalogue.ts';
export type { PackInfo, WordPack } from './types.ts';
