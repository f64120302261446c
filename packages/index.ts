// The root of the `hangman-kit` umbrella. Each package lists its own exports by name.
export * from '@hangman-kit/core';
export * from '@hangman-kit/ui';
