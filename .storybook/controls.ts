import type { Decorator } from '@storybook/react-vite';
import type { StoryContextForEnhancers, StrictArgTypes } from 'storybook/internal/types';
import { useArgs, useEffect } from 'storybook/preview-api';
import { choices, keyboards } from './choices.ts';

type Overrides = Record<string, Partial<StrictArgTypes[string]>>;

const text = { control: { type: 'text' } } as const;
const range = (min: number, max: number): Overrides[string] => ({
  control: { type: 'range', min, max },
});
const LOCALES = Object.keys(choices.alphabet!.mapping);

const overrides: Overrides = {
  ...Object.fromEntries(
    Object.entries(choices).map(([name, { mapping }]) => [
      name,
      { control: { type: 'select' }, options: Object.keys(mapping), mapping },
    ]),
  ),
  word: text,
  seed: text,
  children: text,
  header: text,
  badge: text,
  whenIdle: text,
  lives: range(1, 15),
  livesLeft: range(0, 15),
  freeLetters: range(0, 5),
  seconds: range(0, 120),
  locale: { control: { type: 'select' }, options: LOCALES },
  answer: text,
  actions: { control: { type: 'check' }, options: ['hint', 'reveal', 'giveUp', 'reset', 'next'] },
  keyRows: { control: { type: 'select' }, options: Object.keys(keyboards), mapping: keyboards },
};

/** Any other prop that is not plain is code or comes from a hook, so it is only described. */
const PLAIN = /^(boolean|string|number|enum)$/;

/** Gives each prop a control that can only produce a value of its type, or no control. */
export function fitControls({ argTypes, initialArgs }: StoryContextForEnhancers): StrictArgTypes {
  // Under Vitest no prop is documented, so a story's own args are all that name them.
  const names = Object.keys({ ...argTypes, ...initialArgs });
  return Object.fromEntries(
    names.map((name) => {
      const argType = { name, ...argTypes[name] };
      const isPlain = name === 'words' || PLAIN.test(argType.type?.name ?? '');
      return [name, { ...argType, ...(overrides[name] ?? (!isPlain && { control: false })) }];
    }),
  );
}

/** "Set object" gives `{}`, where `words` needs a list to edit. */
export const startAList: Decorator = function WithList(story) {
  const [{ words }, updateArgs] = useArgs();
  useEffect(() => {
    if (words && !Array.isArray(words)) updateArgs({ words: ['otter', 'badger'] });
  });
  return story();
};
