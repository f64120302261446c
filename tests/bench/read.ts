// Reads one generated list in a process of its own, and prints the time and the peak memory.
import dictionary from '@hangman-kit/words/en/dictionary';
import { readWordList } from '@hangman-kit/words/read';

const size = Number(process.argv[2]);
const rows = Array.from({ length: size }, (_, index) => {
  const word = `${dictionary.words[index % dictionary.words.length] as string} ${index}`;
  return index % 4 ? `${word},A short hint for this word` : `Été ${word},"A hint, with a comma"`;
});
const file = new Blob([`word,hint\n${rows.join('\n')}`]);
rows.length = 0;

const start = performance.now();
const { words } = await readWordList(file);
const time = performance.now() - start;
if (words.length !== size) throw new Error(`Read ${words.length} of ${size} rows.`);
console.log(JSON.stringify({ time, megabytes: process.resourceUsage().maxRSS / 1024 }));
