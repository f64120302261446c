import type { Preview } from '@storybook/react-vite';
import 'hangman-kit/styles.css';
import './preview.css';

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    controls: { expanded: true },
    docs: { codePanel: true },
    options: { storySort: { order: ['Welcome', 'Recipes', 'Game', 'Parts', 'Pictures'] } },
  },
  globalTypes: {
    theme: { toolbar: { title: 'Theme', icon: 'mirror', items: ['light', 'dark'] } },
    direction: { toolbar: { title: 'Direction', icon: 'transfer', items: ['ltr', 'rtl'] } },
  },
  initialGlobals: { theme: 'light', direction: 'ltr' },
  decorators: (Story, { globals }) => (
    <div className="host" data-theme={globals.theme} dir={globals.direction}>
      <Story />
    </div>
  ),
};

export default preview;
