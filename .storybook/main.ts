import { join } from 'node:path';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { LIBRARIES } from '../packages/words/vendor.ts';
import { sourceConditions } from '../scripts/sourceConditions.ts';
import { tagPlugin } from './tagPlugin.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./Welcome.mdx', './recipes/*.stories.tsx', '../packages/ui/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/ui/src/**/*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ parent, declarations }) =>
        !(parent ?? declarations?.[0])?.fileName.includes('node_modules'),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      ...sourceConditions,
      plugins: [tagPlugin()],
      // The umbrella's pattern for packs has no source condition, since it ships no source.
      resolve: {
        ...sourceConditions.resolve,
        alias: {
          'hangman-kit/words/en': join(import.meta.dirname, '../packages/words/generated/packs/en'),
        },
      },
      // Found late otherwise, which reloads the page in the middle of a story.
      optimizeDeps: {
        include: [...Object.keys(LIBRARIES), 'react/jsx-dev-runtime'],
      },
    }),
};

export default config;
