import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { OneLine } from './OneLine.tsx';
import oneLineCode from './OneLine.tsx?raw';
import { OwnInterface } from './OwnInterface.tsx';
import ownInterfaceCode from './OwnInterface.tsx?raw';
import { OwnPicture } from './OwnPicture.tsx';
import ownPictureCode from './OwnPicture.tsx?raw';
import { SavedRound } from './SavedRound.tsx';
import savedRoundCode from './SavedRound.tsx?raw';
import { ServerHeld } from './ServerHeld.tsx';
import serverHeldCode from './ServerHeld.tsx?raw';
import { TextBoxGame } from './TextBoxGame.tsx';
import textBoxGameCode from './TextBoxGame.tsx?raw';
import { Themed } from './Themed.tsx';
import themedCode from './Themed.tsx?raw';
import { WordsFile } from './WordsFile.tsx';
import wordsFileCode from './WordsFile.tsx?raw';
import themedCss from './themed.css?raw';

export default {
  title: 'Recipes',
  parameters: { docs: { canvas: { sourceState: 'shown' } } },
} satisfies Meta;

function showing(code: string): StoryObj['parameters'] {
  return { docs: { source: { code, language: 'tsx' } } };
}

/** A pack holds words and their alphabet. Spread it in. */
export const TheOneLineGame: StoryObj = {
  render: () => <OneLine />,
  parameters: showing(oneLineCode),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Give up' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('You lost.');
    await userEvent.click(canvas.getByRole('button', { name: 'Next word' }));
  },
};

/** The hook has the rules and no markup. */
export const YourOwnInterface: StoryObj = {
  render: () => <OwnInterface />,
  parameters: showing(ownInterfaceCode),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'z' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('4 lives');
  },
};

/** Set `--hm-*` variables on any ancestor. */
export const Theming: StoryObj = {
  render: () => <Themed />,
  parameters: showing(`${themedCode}\n/* themed.css */\n${themedCss}`),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'P' }));
    await expect(canvas.getByRole('button', { name: 'P, right' })).toHaveStyle({
      backgroundColor: '#f0abfc',
    });
  },
};

/** A picture is any component that takes `lives`, `livesLeft` and `status`. */
export const YourOwnPicture: StoryObj = {
  render: () => <OwnPicture />,
  parameters: showing(ownPictureCode),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Z' }));
    await expect(canvas.getByRole('img', { name: 'Battery: 4 of 5' })).toBeVisible();
  },
};

/** Guess, then reload the page. */
export const SavingARound: StoryObj = {
  render: () => <SavedRound />,
  parameters: showing(savedRoundCode),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^E/ }));
    await expect(localStorage.getItem('round')).toContain('"value":"e"');
  },
};

/** Text, Markdown, CSV, TSV, JSON or a workbook. */
export const WordsFromAFile: StoryObj = {
  render: () => <WordsFile />,
  parameters: showing(wordsFileCode),
  async play({ canvas, userEvent }) {
    await userEvent.upload(
      canvas.getByLabelText('Word list'),
      new File(['Clue;Word\nIt purrs;cat'], 'week.csv'),
    );
    await expect(await canvas.findByText('It purrs')).toBeVisible();
  },
};

/** The parts work without the board. */
export const TextBoxAndMask: StoryObj = {
  render: () => <TextBoxGame />,
  parameters: showing(textBoxGameCode),
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox'), 'e{Enter}');
    await expect(canvas.getByRole('img')).toHaveTextContent('-E------');
  },
};

/** Props reach the browser. To keep an answer secret, run the engine on a server and send views. */
export const ServerHeldAnswer: StoryObj = {
  render: () => <ServerHeld />,
  parameters: showing(serverHeldCode),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^E/ }));
    await expect(await canvas.findByRole('button', { name: 'E, right' })).toBeVisible();
  },
};
