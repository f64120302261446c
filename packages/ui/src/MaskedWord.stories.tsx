import { ar } from '@hangman-kit/core/alphabets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { viewAfter } from './fixtures/viewAfter.ts';
import { MaskedWord } from './MaskedWord.tsx';

const meta = {
  title: 'Parts/MaskedWord',
  component: MaskedWord,
  args: { slots: viewAfter('otter').slots, locale: 'en' },
} satisfies Meta<typeof MaskedWord>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Hidden: Story = {};
export const PartlyFound: Story = { args: { slots: viewAfter('otter', 't').slots } };
export const Solved: Story = { args: { slots: viewAfter('crème', 'crem').slots } };
export const Missed: Story = { args: { slots: viewAfter('otter', 'tz', { lives: 1 }).slots } };
export const MissedOnDark: Story = { ...Missed, globals: { theme: 'dark' } };
export const Masked: Story = { args: { ...PartlyFound.args, mask: '-' } };
export const Phrase: Story = { args: { slots: viewAfter('Who’s afraid of 3 bears?', 'ao').slots } };
export const RightToLeft: Story = {
  args: { slots: viewAfter('كتاب', 'كا', { alphabet: ar }).slots, locale: 'ar' },
};
