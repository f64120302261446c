import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import serverHeld from '../../../.storybook/recipes/ServerHeld.tsx?raw';
import type { BoardGame } from './board/types.ts';
import { viewAfter } from './fixtures/viewAfter.ts';
import { HangmanBoard } from './HangmanBoard.tsx';

const actions = {
  guess: fn(),
  guessWord: fn(),
  reveal: fn(),
  giveUp: fn(),
  reset: fn(),
  next: fn(),
};
const after = (guesses: string): BoardGame => ({
  ...viewAfter({ word: 'otter', hint: 'It swims on its back' }, guesses),
  ...actions,
});

const meta = {
  title: 'Game/HangmanBoard',
  component: HangmanBoard,
  args: { game: after('') },
} satisfies Meta<typeof HangmanBoard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Fresh: Story = {};
export const InPlay: Story = { args: { game: after('tazs') } };
export const Won: Story = { args: { game: after('azoter') } };
export const Lost: Story = { args: { game: after('tabcdfgh') } };
export const LostOnDark: Story = { ...Lost, globals: { theme: 'dark' } };
export const HintShown: Story = { args: { hintMode: 'shown' } };
export const WithTextBox: Story = { args: { input: true, mask: 'X' } };
export const Idle: Story = {
  args: { game: { ...after(''), status: 'idle', slots: [], hint: null } },
};
const remote = { docs: { source: { code: serverHeld } } };
export const WaitingForAServer: Story = {
  parameters: remote,
  args: { game: { ...after('t'), pending: [{ type: 'guess', letter: 'e' }] } },
};
export const AfterAFailure: Story = {
  parameters: remote,
  args: { game: { ...after('t'), error: new Error('Offline'), retry: fn() } },
};
