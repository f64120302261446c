import type { Preview } from '@storybook/react-vite';
import 'hangman-kit/styles.css';
import { fitControls, startAList } from './controls.ts';
import './preview.css';
import { storyCode } from './storyCode.ts';

const RULES = ['lives', 'freeLetters', 'alphabet', 'seconds', 'waitForStart'];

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
  decorators: [
    startAList,
    (Story, { globals, args }) => (
      <div className="host" data-theme={globals.theme} dir={globals.direction}>
        {/* In a site, new rules wait for the next round. Here they are to be seen at once. */}
        <Story key={JSON.stringify(RULES.map((name) => args[name]))} />
      </div>
    ),
  ],
};

export default preview;
