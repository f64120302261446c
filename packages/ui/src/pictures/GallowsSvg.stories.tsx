import type { Meta, StoryObj } from '@storybook/react-vite';
import { EveryStage } from '../fixtures/EveryStage.tsx';
import { GallowsSvg } from './GallowsSvg.tsx';

const meta = {
  title: 'Pictures/GallowsSvg',
  component: GallowsSvg,
  args: { lives: 7, livesLeft: 7 },
} satisfies Meta<typeof GallowsSvg>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Start: Story = {};
export const Halfway: Story = { args: { livesLeft: 3 } };
export const Lost: Story = { args: { livesLeft: 0, status: 'lost' } };
export const Won: Story = { args: { livesLeft: 3, status: 'won' } };
export const SevenLives: Story = {
  parameters: { controls: { include: ['lives'] } },
  render: ({ lives }) => <EveryStage picture={GallowsSvg} lives={lives} />,
};
export const TwelveLivesOnDark: Story = {
  ...SevenLives,
  args: { lives: 12 },
  globals: { theme: 'dark' },
};
