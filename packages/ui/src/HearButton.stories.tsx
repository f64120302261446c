import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { HearButton } from './HearButton.tsx';

const meta = {
  title: 'Parts/HearButton',
  component: HearButton,
  args: { text: 'otter', lang: 'en' },
} satisfies Meta<typeof HearButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const English: Story = {};
export const Spanish: Story = { args: { text: 'árbol', lang: 'es' } };
export const NoVoice: Story = {
  // A code that is kept for private use, so no device has a voice for it.
  args: { lang: 'qaa' },
  async play({ canvas }) {
    await expect(await canvas.findByText(/no voice/, {}, { timeout: 5000 })).toBeVisible();
  },
};
