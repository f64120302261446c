import { checkWord } from '@hangman-kit/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { WordEntry } from './WordEntry.tsx';

const meta = {
  title: 'Parts/WordEntry',
  component: WordEntry,
  args: { onWordSubmit: fn(), validate: checkWord },
} satisfies Meta<typeof WordEntry>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};
export const Hidden: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Secret word'), 'otter');
    await expect(
      getComputedStyle(canvas.getByLabelText('Secret word')).getPropertyValue(
        '-webkit-text-security',
      ),
    ).toBe('disc');
  },
};

export const Shown: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Secret word'), 'otter');
    await userEvent.click(canvas.getByRole('button', { name: 'Show' }));
    await expect(
      getComputedStyle(canvas.getByLabelText('Secret word')).getPropertyValue(
        '-webkit-text-security',
      ),
    ).toBe('none');
  },
};

export const Refused: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Secret word'), '1984{Enter}');
    await expect(canvas.getByRole('alert')).toHaveTextContent('needs a letter');
  },
};

export const LetterWithoutKey: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Secret word'), 'πr squared');
    await expect(canvas.getByRole('alert')).toHaveTextContent('No key for π');
  },
};

export const Submitted: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Secret word'), 'otter');
    await userEvent.type(canvas.getByLabelText('Hint (optional)'), 'It swims{Enter}');
    await expect(args.onWordSubmit).toHaveBeenCalledWith({ word: 'otter', hint: 'It swims' });
  },
};
