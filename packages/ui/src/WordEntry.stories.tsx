import { checkWord } from '@hangman-kit/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn } from 'storybook/test';
import { WordEntry } from './WordEntry.tsx';

const meta = {
  title: 'Parts/WordEntry',
  component: WordEntry,
  args: { onWordSubmit: fn(), validate: checkWord },
  // The Docs page fills in every form at once, so no story may rely on having focus.
} satisfies Meta<typeof WordEntry>;
export default meta;
type Story = StoryObj<typeof meta>;

const fill = async (box: HTMLElement, value: string): Promise<unknown> =>
  fireEvent.change(box, { target: { value } });
const maskOf = (box: HTMLElement): string =>
  getComputedStyle(box).getPropertyValue('-webkit-text-security');

export const Empty: Story = {};
export const Hidden: Story = {
  async play({ canvas }) {
    await fill(canvas.getByLabelText('Secret word'), 'otter');
    await expect(maskOf(canvas.getByLabelText('Secret word'))).toBe('disc');
  },
};

export const Shown: Story = {
  async play({ canvas }) {
    await fill(canvas.getByLabelText('Secret word'), 'otter');
    await fill(canvas.getByLabelText('Hint (optional)'), 'It swims');
    await fireEvent.click(canvas.getByRole('button', { name: 'Show' }));
    await expect(maskOf(canvas.getByLabelText('Secret word'))).toBe('none');
  },
};

export const Refused: Story = {
  async play({ args, canvas }) {
    await fill(canvas.getByLabelText('Secret word'), '1984');
    await fireEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await expect(canvas.getByRole('alert')).toHaveTextContent('needs a letter');
    await expect(args.onWordSubmit).not.toHaveBeenCalled();
  },
};

export const LetterWithoutKey: Story = {
  async play({ canvas }) {
    await fill(canvas.getByLabelText('Secret word'), 'πr squared');
    await expect(canvas.getByRole('alert')).toHaveTextContent('No key for π');
  },
};
