import type { Messages } from './types.ts';

/** Unlike a spread, it keeps the default for a message that is `undefined`. */
export function withDefaults<Texts extends Partial<Messages>>(
  defaults: Texts,
  messages: Partial<Messages> = {},
): Texts {
  const texts: Record<string, unknown> = { ...defaults };
  for (const [name, text] of Object.entries(messages)) if (text !== undefined) texts[name] = text;
  return texts as Texts;
}
