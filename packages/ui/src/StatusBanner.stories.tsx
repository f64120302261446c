import type { Meta, StoryObj } from '@storybook/react-vite';
import { viewAfter } from './fixtures/viewAfter.ts';
import { StatusBanner, type StatusBannerProps } from './StatusBanner.tsx';

function after(guesses: string): StatusBannerProps {
  const { status, livesLeft, misses, lastMove, answer, slots, locale } = viewAfter(
    'otter',
    guesses,
  );
  return { status, livesLeft, misses, lastMove, answer, slots, locale };
}

const meta = {
  title: 'Parts/StatusBanner',
  component: StatusBanner,
  args: after(''),
} satisfies Meta<typeof StatusBanner>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Start: Story = {};
export const Idle: Story = { args: { status: 'idle', slots: [] } };
export const Hit: Story = { args: after('t') };
export const Miss: Story = { args: after('tza') };
export const Repeat: Story = { args: after('zz') };
export const Invalid: Story = { args: after('7') };
export const Won: Story = { args: after('zoter') };
export const Lost: Story = { args: after('abcdfgh') };
