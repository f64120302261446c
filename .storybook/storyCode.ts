import type { StoryContext } from '@storybook/react-vite';
import { choices, keyboards } from './choices.ts';

/** What a site takes from `useHangman`, where a story has a fixed value. */
const FROM_THE_GAME: Record<string, string> = {
  game: 'game',
  onGuess: 'game.guess',
  onGuessWord: 'game.guessWord',
  onWordSubmit: 'game.start',
  ...Object.fromEntries(
    [
      'slots',
      'letters',
      'locale',
      'status',
      'lives',
      'livesLeft',
      'misses',
      'lastMove',
      'answer',
    ].map((field) => [field, `game.${field}`]),
  ),
};

/** A story's component and its current controls, as the file that a person would write. */
export function storyCode(shown: string, { title, args, parameters }: StoryContext): string {
  if (parameters.docs?.source?.code) return shown;
  const component = title.split('/').at(-1)!;
  const isWholeGame = /^Hangman(Quiz)?$/.test(component);
  const named = [component];
  const imports: string[] = [];

  function fromKit(name: string): string {
    named.push(name);
    return name;
  }

  function codeFor(name: string, value: unknown): string | undefined {
    const choice = choices[name];
    if (choice) {
      const chosen = Object.entries(choice.mapping).find((entry) => entry.includes(value))![0];
      if (choice.from === 'hangman-kit') return fromKit(chosen);
      // An alphabet and its messages share a name, so the alphabet takes another.
      const local = name === 'alphabet' ? `${chosen}Alphabet` : chosen;
      imports.push(
        `import { ${local === chosen ? local : `${chosen} as ${local}`} } from '${choice.from}';`,
      );
      return local;
    }
    if (!isWholeGame && FROM_THE_GAME[name]) return FROM_THE_GAME[name];
    // The Docs page gives a control's choice by name, and the Code tab by value.
    if (name === 'keyRows') return literal(keyboards[String(value)] ?? value);
    if (name === 'validate') return fromKit('checkWord');
    return typeof value === 'function' ? undefined : literal(value);
  }

  const props = Object.entries(args).flatMap(([name, value]) => {
    const code = value !== undefined && codeFor(name, value);
    if (!code) return [];
    if (code === 'true') return name;
    return /^'[^"\\&]*'$/.test(code) ? `${name}="${code.slice(1, -1)}"` : `${name}={${code}}`;
  });
  if (component === 'HangmanQuiz' && !args.words) props.push('words={undefined}');
  const usesGame = props.some((prop) => /=\{game\b/.test(prop));
  const oneLine = `<${[component, ...props].join(' ')} />`;
  const manyLines = `(\n    <${[component, ...props].join('\n      ')}\n    />\n  )`;

  return [
    `import { ${[...named, ...(usesGame ? ['useHangman'] : [])].join(', ')} } from 'hangman-kit';`,
    ...imports,
    "import 'hangman-kit/styles.css';",
    '',
    'export function Game() {',
    ...(usesGame ? ["  const game = useHangman({ words: ['otter', 'ice cream'] });"] : []),
    `  return ${oneLine.length < 80 ? oneLine : manyLines};`,
    '}',
  ].join('\n');
}

function literal(value: unknown): string {
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (!value || typeof value !== 'object') return String(value);
  return `{ ${Object.entries(value)
    .map(([name, each]) => `${name}: ${literal(each)}`)
    .join(', ')} }`;
}
