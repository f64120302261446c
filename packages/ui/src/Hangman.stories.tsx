import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Hangman } from './Hangman.tsx';

const meta = {
  title: 'Game/Hangman',
  component: Hangman,
  args: { onWin: fn(), onLose: fn() },
} satisfies Meta<typeof Hangman>;
export default meta;
// Not typed by the component: a picture, an alphabet or messages is given by its control's name.
type Story = StoryObj;

export const FromAList: Story = {
  args: { words: ['otter', 'ice cream', { word: 'rainbow', hint: '🌈' }] },
};
export const OneWord: Story = { args: { word: 'otter' } };
export const SecretWord: Story = {};
export const WithoutGallows: Story = {
  args: { ...FromAList.args, picture: 'SnowmanSvg', lives: 10 },
};
export const OnDark: Story = {
  args: { ...FromAList.args, input: true },
  globals: { theme: 'dark' },
};
export const InArabic: Story = {
  args: { words: ['كتاب', 'مدرسة'], alphabet: 'ar', messages: 'ar' },
};
export const InASidebar: Story = { args: { word: 'hippopotamus', style: { width: 280 } } };
export const EmptyList: Story = { args: { words: [] } };
export const Loading: Story = { args: { loading: true } };
export const KeyboardRows: Story = {
  args: { ...FromAList.args, keyRows: 'QWERTY', actions: ['hint', 'next'] },
};
export const AskingFirst: Story = {
  args: { ...FromAList.args, askFirst: true, wholeWord: 'WholeWord' },
};
