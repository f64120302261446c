// The root of the `hangman-kit` umbrella. Each package lists its own exports by name.
export * from './core/src/index.ts';
export * from './ui/src/index.ts';
