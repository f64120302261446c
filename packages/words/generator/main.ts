import { join } from 'node:path';
import * as alphabets from '@hangman-kit/core/alphabets';
import { englishPacks } from './englishPacks.ts';
import { picturePacks } from './picturePacks.ts';
import { writePacks } from './writePacks.ts';

const [root = join(import.meta.dirname, '..')] = process.argv.slice(2);
const packs = [...Object.keys(alphabets).flatMap(picturePacks), ...englishPacks()];
writePacks(packs, root);
console.log(`Wrote ${packs.length} packs.`);
