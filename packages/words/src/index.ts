export { packs } from './catalogue.ts';
export type { PackInfo, WordPack } from './types.ts';
