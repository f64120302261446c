import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn } from 'storybook/test';
import { HangmanQuiz } from './HangmanQuiz.tsx';

const meta = {
  title: 'Game/HangmanQuiz',
  component: HangmanQuiz,
  args: {
    words: ['otter', { word: 'rainbow', hint: 'Seven colours' }, 'ice cream'],
    onComplete: fn(),
  },
} satisfies Meta<typeof HangmanQuiz>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InOrder: Story = {};
export const AgainstTheClock: Story = { args: { seconds: 30, shuffle: true, hintMode: 'shown' } };
export const StartScreen: Story = { args: { seconds: 30, waitForStart: true } };
export const Loading: Story = { args: { words: undefined } };
export const Results: Story = {
  parameters: { docs: { story: { autoplay: true } } },
  async play({ args, canvas }) {
    const rounds = [[...'ZOTER'], ['Give up'], [...'ICERAM']];
    for (const name of rounds.flatMap((presses) => [...presses, /Next word|Results/]))
      await fireEvent.click(canvas.getByRole('button', { name }));
    await expect(canvas.getByRole('status')).toHaveTextContent('You found 2 of 3.');
    await expect(args.onComplete).toHaveBeenCalledOnce();
  },
};

const tricky = [
  { word: 'friend', hint: 'Someone you like to be with' },
  { word: 'because', hint: 'For the reason that' },
];

export const PlayAndSpell: Story = { args: { words: tricky, spelling: 'after', hear: 'after' } };
export const SpellingTest: Story = { args: { words: tricky, spelling: 'only', hear: 'before' } };
export const WithAccentsAndASentence: Story = {
  args: {
    words: [{ word: 'café', hint: 'A place for coffee' }],
    spelling: 'only',
    accents: true,
    details: () => ({ before: 'We met in a', after: 'by the river.' }),
  },
};
export const Misspelt: Story = {
  args: { words: tricky, spelling: 'only' },
  parameters: { docs: { story: { autoplay: true } } },
  async play({ canvas }) {
    for (const name of [...'FREIND', 'Check'])
      await fireEvent.click(canvas.getByRole('button', { name }));
    await expect(canvas.getByRole('status')).toHaveTextContent('Not quite. The word was friend');
  },
};
