import type { Preview } from '@storybook/react-vite';
import 'hangman-kit/styles.css';
import { fitControls } from './controls.ts';
import './preview.css';
import { storyCode } from './storyCode.ts';

const preview: Preview = {
  tags: ['autodocs'],
  argTypesEnhancers: [fitControls],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    controls: { expanded: true },
    docs: { codePanel: true, source: { transform: storyCode, language: 'tsx' } },
    options: { storySort: { order: ['Welcome', 'Recipes', 'Game', 'Parts', 'Pictures'] } },
  },
  globalTypes: {
    theme: { toolbar: { title: 'Theme', icon: 'mirror', items: ['light', 'dark'] } },
    direction: { toolbar: { title: 'Direction', icon: 'transfer', items: ['ltr', 'rtl'] } },
  },
  initialGlobals: { theme: 'light', direction: 'ltr' },
  decorators: (Story, { globals, args }) => (
    <div className="host" data-theme={globals.theme} dir={globals.direction}>
      {/* In a site, new rules wait for the next round. Here they are to be seen at once. */}
      <Story key={JSON.stringify([args.lives, args.freeLetters, args.alphabet, args.seconds])} />
    </div>
  ),
};

export default preview;
