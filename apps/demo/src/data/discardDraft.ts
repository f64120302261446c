import { drafts } from './drafts.ts';
import { sweepOriginals } from './originals.ts';

export function discardDraft(id: string): void {
  drafts.set(id, undefined);
  sweepOriginals().catch(console.warn);
}
