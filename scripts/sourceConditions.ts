import { defaultClientConditions, defaultServerConditions, type UserConfig } from 'vite';

/** Resolves the packages to their source, so that nothing needs building first. */
export const sourceConditions = {
  resolve: { conditions: ['hangman-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['hangman-source', ...defaultServerConditions] } },
} satisfies UserConfig;
