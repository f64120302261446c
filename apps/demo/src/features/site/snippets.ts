import type { Typed } from './readTyped.ts';
import type { Form } from './useForm.ts';

export type Game = Pick<Form, 'language' | 'theme' | 'picture' | 'isQuiz'> & Pick<Typed, 'words'>;

const COMPONENTS = { gallows: undefined, snowman: 'SnowmanSvg', door: 'DoorSvg' };
/** A word that a comma list would split, or take for the start of JSON. */
const NOT_FOR_A_LIST = /[,،、，]|^[[{]/;

const present = (...parts: (string | false | undefined)[]): string[] =>
  parts.filter((part) => typeof part === 'string');

/** Keeps text as text inside either kind of quotes. */
function inAttribute(text: string, quote: '"' | "'"): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return quote + escaped.replaceAll(quote, quote === '"' ? '&quot;' : '&#39;') + quote;
}

function wordsAttribute(words: Game['words']): string {
  if (words.every(({ word, hint }) => !hint && !NOT_FOR_A_LIST.test(word)))
    return inAttribute(words.map(({ word }) => word).join(', '), '"');
  return inAttribute(
    `[\n${words.map((entry) => `  ${JSON.stringify(entry)}`).join(',\n')}\n]`,
    "'",
  );
}

/** The game as HTML. `script` is the address of the tag's script. */
export function tagSnippet(
  { words, language, theme, picture, isQuiz }: Game,
  script: string,
): string {
  const attributes = present(
    language !== 'en' && `lang="${language}"`,
    picture !== 'gallows' && `picture="${picture}"`,
    isQuiz && 'quiz',
    'ink',
    theme !== 'automatic' && `data-theme="${theme}"`,
    `words=${wordsAttribute(words)}`,
  );
  return `<script defer src=${inAttribute(script, '"')}></script>
<hangman-game ${attributes.join(' ')}></hangman-game>`;
}

/** The game as a React component. It has no types, so it is both JavaScript and TypeScript. */
export function reactSnippet({ words, language, theme, picture, isQuiz }: Game): string {
  const game = isQuiz ? 'HangmanQuiz' : 'Hangman';
  const drawing = COMPONENTS[picture];
  const isTranslated = language !== 'en';
  const props = present(
    'words={words}',
    isTranslated && 'alphabet={alphabet} messages={messages}',
    drawing && `picture={${drawing}}`,
    theme !== 'automatic' && `data-theme="${theme}"`,
  );
  const entries = words.map(({ word, hint }) =>
    hint
      ? `{ word: ${JSON.stringify(word)}, hint: ${JSON.stringify(hint)} }`
      : JSON.stringify(word),
  );
  return present(
    '// npm install hangman-kit',
    `import { ${present(game, drawing).join(', ')} } from "hangman-kit";`,
    isTranslated && `import { ${language} as alphabet } from "hangman-kit/alphabets";`,
    isTranslated && `import { ${language} as messages } from "hangman-kit/messages";`,
    'import "hangman-kit/styles.css";',
    'import "hangman-kit/ink.css";',
    `\nconst words = [\n${entries.map((entry) => `  ${entry},\n`).join('')}];`,
    `\nexport const Game = () => <${game} ${props.join(' ')} />;`,
  ).join('\n');
}
