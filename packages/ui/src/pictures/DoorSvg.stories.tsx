import type { Meta, StoryObj } from '@storybook/react-vite';
import { EveryStage } from '../fixtures/EveryStage.tsx';
import { DoorSvg } from './DoorSvg.tsx';

const meta = {
  title: 'Pictures/DoorSvg',
  component: DoorSvg,
  args: { lives: 7, livesLeft: 7 },
} satisfies Meta<typeof DoorSvg>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Start: Story = {};
export const Halfway: Story = { args: { livesLeft: 3 } };
export const Lost: Story = { args: { livesLeft: 0, status: 'lost' } };
export const Won: Story = { args: { livesLeft: 3, status: 'won' } };
export const SevenLives: Story = {
  parameters: { controls: { include: ['lives'] } },
  render: ({ lives }) => <EveryStage picture={DoorSvg} lives={lives} />,
};
export const TwelveLivesOnDark: Story = {
  ...SevenLives,
  args: { lives: 12 },
  globals: { theme: 'dark' },
};
