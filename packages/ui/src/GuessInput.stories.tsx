import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { GuessInput } from './GuessInput.tsx';

const meta = {
  title: 'Parts/GuessInput',
  component: GuessInput,
  args: { onGuess: fn() },
} satisfies Meta<typeof GuessInput>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OneLetter: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox'), 'é{Enter}');
    await expect(args.onGuess).toHaveBeenCalledWith('é');
  },
};

export const WithWholeWord: Story = { args: { onGuessWord: fn() } };
export const Refused: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox'), 'ab{Enter}');
    await expect(canvas.getByRole('alert')).toBeVisible();
    await expect(args.onGuess).not.toHaveBeenCalled();
  },
};

export const Disabled: Story = { args: { disabled: true } };
