import type { Meta, StoryObj } from '@storybook/react-vite';
import { ImageSequence } from './ImageSequence.tsx';

function image(emoji: string, alt: string): { src: string; alt: string } {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><text x="5" y="8" font-size="8" text-anchor="middle">${emoji}</text></svg>`;
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt };
}

const meta = {
  title: 'Pictures/ImageSequence',
  component: ImageSequence,
  args: {
    lives: 7,
    livesLeft: 7,
    images: [
      image('🌕', 'A full moon'),
      image('🌗', 'A half moon'),
      image('🌘', 'A thin moon'),
      image('🌑', 'No moon'),
    ],
    won: image('🚀', 'A rocket'),
  },
} satisfies Meta<typeof ImageSequence>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Start: Story = {};
export const Halfway: Story = { args: { livesLeft: 3 } };
export const Lost: Story = { args: { livesLeft: 0, status: 'lost' } };
export const Won: Story = { args: { livesLeft: 3, status: 'won' } };
