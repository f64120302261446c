import { ar } from '@hangman-kit/core/alphabets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ar as arabic } from './messages/index.ts';
import { SnowmanSvg } from './pictures/SnowmanSvg.tsx';
import { Hangman } from './Hangman.tsx';

const meta = {
  title: 'Game/Hangman',
  component: Hangman,
  args: { onWin: fn(), onLose: fn() },
} satisfies Meta<typeof Hangman>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FromAList: Story = {
  args: { words: ['otter', 'ice cream', { word: 'rainbow', hint: '🌈' }] },
};
export const OneWord: Story = {
  args: { word: 'otter' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'O' }));
    await userEvent.keyboard('ztre');
    await expect(args.onWin).toHaveBeenCalledOnce();
  },
};

export const SecretWord: Story = {};
export const WithoutGallows: Story = {
  args: { ...FromAList.args, picture: SnowmanSvg, lives: 10 },
};
export const OnDark: Story = {
  args: { ...FromAList.args, input: true },
  globals: { theme: 'dark' },
};
export const InArabic: Story = {
  args: { words: ['كتاب', 'مدرسة'], alphabet: ar, messages: arabic },
};
export const InASidebar: Story = { args: { word: 'hippopotamus', style: { width: 280 } } };
export const EmptyList: Story = { args: { words: [] } };
