import type { Messages } from './types.ts';

/** Unlike a spread, it keeps the default for a message that is `undefined`. */
export function withDefaults<Texts extends Partial<Messages>>(
  defaults: Texts,
  messages: Partial<Messages> = {},
): Texts {
  return {
    ...defaults,
    ...Object.fromEntries(Object.entries(messages).filter(([, text]) => text !== undefined)),
  };
}
