import { he, ru } from '@hangman-kit/core/alphabets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { viewAfter } from './fixtures/viewAfter.ts';
import { LetterGrid } from './LetterGrid.tsx';

const meta = {
  title: 'Parts/LetterGrid',
  component: LetterGrid,
  args: { letters: viewAfter('otter').letters, locale: 'en', onGuess: fn() },
} satisfies Meta<typeof LetterGrid>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Fresh: Story = {};
export const InPlay: Story = {
  args: { letters: viewAfter('otter', 'aetz').letters },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'A, wrong' }));
    await userEvent.keyboard('{ArrowRight}{Enter}');
    await expect(args.onGuess.mock.calls).toEqual([['b']]);
  },
};

export const InPlayOnDark: Story = { args: InPlay.args, globals: { theme: 'dark' } };
export const Disabled: Story = { args: { ...InPlay.args, disabled: true } };
export const Russian: Story = {
  args: { letters: viewAfter('ёж', 'ёа', { alphabet: ru }).letters, locale: 'ru' },
};
export const RightToLeft: Story = {
  args: { letters: viewAfter('אב', '', { alphabet: he }).letters, locale: 'he' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'א' }));
    await userEvent.keyboard('{ArrowLeft}');
    await expect(canvas.getByRole('button', { name: 'ב' })).toHaveFocus();
  },
};
