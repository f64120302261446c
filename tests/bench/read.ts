// Reads one generated list in a process of its own, and prints the time and the peak memory.
import dictionary from '@hangman-kit/words/en/dictionary';
import { readWordList } from '@hangman-kit/words/read';

const FORMATS = {
  CSV: {
    top: 'word,hint',
    row: (word, hint) => (hint.includes(',') ? `${word},"${hint}"` : `${word},${hint}`),
  },
  'a Markdown table': {
    top: '| word | hint |\n| --- | --- |',
    row: (word, hint) => `| ${word} | ${hint} |`,
  },
  'a Markdown list': { top: '# Words\n', row: (word, hint) => `- **${word}**: ${hint}` },
} satisfies Record<string, { top: string; row: (word: string, hint: string) => string }>;

export type Format = keyof typeof FORMATS;

const size = Number(process.argv[2]);
const { top, row } = FORMATS[process.argv[3] as Format];
const rows = Array.from({ length: size }, (_, index) => {
  const word = `${dictionary.words[index % dictionary.words.length] as string} ${index}`;
  return index % 4
    ? row(word, 'A short hint for this word')
    : row(`Été ${word}`, 'A hint, with a comma');
});
const file = new Blob([`${top}\n${rows.join('\n')}`]);
rows.length = 0;

const start = performance.now();
const { words } = await readWordList(file);
const time = performance.now() - start;
if (words.length !== size) throw new Error(`Read ${words.length} of ${size} rows.`);
console.log(JSON.stringify({ time, megabytes: process.resourceUsage().maxRSS / 1024 }));
