import { Stories, Title } from '@storybook/addon-docs/blocks';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { BestLetter } from './BestLetter.tsx';
import { BuyAVowel } from './BuyAVowel.tsx';
import { Daily } from './Daily.tsx';
import { InkTag } from './InkTag.tsx';
import { OneLine } from './OneLine.tsx';
import { OwnInterface } from './OwnInterface.tsx';
import { OwnPicture } from './OwnPicture.tsx';
import { PhotoHint } from './PhotoHint.tsx';
import { Qwerty } from './Qwerty.tsx';
import { SavedRound } from './SavedRound.tsx';
import { ServerHeld } from './ServerHeld.tsx';
import { Tag } from './Tag.tsx';
import { TagQuiz } from './TagQuiz.tsx';
import { Teams } from './Teams.tsx';
import { TextBoxGame } from './TextBoxGame.tsx';
import { Themed } from './Themed.tsx';
import { TimedQuiz } from './TimedQuiz.tsx';
import { WordsFile } from './WordsFile.tsx';

// No story plays a move of its own. The install tests copy each recipe's code and play that.
export default {
  title: 'Recipes',
  parameters: {
    controls: { disable: true },
    docs: {
      canvas: { sourceState: 'shown' },
      page: () => (
        <>
          <Title />
          <Stories title="Each is a whole file" />
        </>
      ),
    },
  },
} satisfies Meta;

const files = import.meta.glob<string>(['./*.tsx', '!./*.stories.tsx'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

function showing(name: string): StoryObj['parameters'] {
  return { docs: { source: { code: files[`./${name}.tsx`], language: 'tsx' } } };
}

/** A pack holds words and their alphabet. Spread it in. */
export const TheOneLineGame: StoryObj = {
  render: () => <OneLine />,
  parameters: showing('OneLine'),
};

/** Each word once, against a clock that waits for Start. The page hears of each result as it happens. */
export const ATimedQuiz: StoryObj = {
  render: () => <TimedQuiz />,
  parameters: showing('TimedQuiz'),
};

/** A point for each letter found, and a turn that passes on a miss. */
export const TeamsThatTakeTurns: StoryObj = {
  render: () => <Teams />,
  parameters: showing('Teams'),
};

/** `entry` is your own object for the word in play. A recording works as the photo does. */
export const APhotoAndAnExample: StoryObj = {
  render: () => <PhotoHint />,
  parameters: showing('PhotoHint'),
};

/** One word and one attempt a day, with a score to share. */
export const ADailyPuzzle: StoryObj = { render: () => <Daily />, parameters: showing('Daily') };

/** Choose the rows, the actions and the components. Spread every prop on your `<button>`. */
export const QwertyWithYourButtons: StoryObj = {
  render: () => <Qwerty />,
  parameters: showing('Qwerty'),
};

/** One hook has the rules, and the other has typing, focus and speech. There is no stylesheet. */
export const YourOwnInterface: StoryObj = {
  render: () => <OwnInterface />,
  parameters: showing('OwnInterface'),
};

/** A house rule is a reducer. It can have actions of its own, and keep data in `extra`. */
export const BuyingAVowel: StoryObj = {
  render: () => <BuyAVowel />,
  parameters: showing('BuyAVowel'),
};

/** Set `--hm-*` variables on any ancestor. */
export const Theming: StoryObj = {
  render: () => <Themed />,
  parameters: showing('Themed'),
};

/** A picture is any component that takes `lives`, `livesLeft` and `status`. */
export const YourOwnPicture: StoryObj = {
  render: () => <OwnPicture />,
  parameters: showing('OwnPicture'),
};

/** Guess, then reload the page. */
export const SavingARound: StoryObj = {
  render: () => <SavedRound />,
  parameters: showing('SavedRound'),
};

/** Text, Markdown, CSV, TSV, JSON or a workbook. */
export const WordsFromAFile: StoryObj = {
  render: () => <WordsFile />,
  parameters: showing('WordsFile'),
};

/** The parts work without the board. */
export const TextBoxAndMask: StoryObj = {
  render: () => <TextBoxGame />,
  parameters: showing('TextBoxGame'),
};

/** Props reach the browser. To keep an answer secret, run the engine on a server and send views. */
export const ServerHeldAnswer: StoryObj = {
  render: () => <ServerHeld />,
  parameters: showing('ServerHeld'),
};

/** `<hangman-game>` needs no React, and no stylesheet. */
export const TheTag: StoryObj = { render: () => <Tag />, parameters: showing('Tag') };

/** The demo’s look and sounds. In React they are `hangman-kit/ink.css` and `hangman-kit/sounds`. */
export const TheTagInInk: StoryObj = { render: () => <InkTag />, parameters: showing('InkTag') };

/** The tag reports by events, and is styled by variables and `::part`. */
export const TheTagAsAQuiz: StoryObj = {
  render: () => <TagQuiz />,
  parameters: showing('TagQuiz'),
};

/** The solver sees only what the player sees. */
export const ABestLetterHint: StoryObj = {
  render: () => <BestLetter />,
  parameters: showing('BestLetter'),
};
