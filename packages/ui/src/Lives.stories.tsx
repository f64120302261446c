import type { Meta, StoryObj } from '@storybook/react-vite';
import { Lives } from './Lives.tsx';

const meta = {
  title: 'Parts/Lives',
  component: Lives,
  args: { lives: 7, livesLeft: 7 },
} satisfies Meta<typeof Lives>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Full: Story = {};
export const LastLife: Story = { args: { livesLeft: 1 } };
export const OnDark: Story = { args: { livesLeft: 4 }, globals: { theme: 'dark' } };
