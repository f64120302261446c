import type { Language } from './languages.ts';

/** What `compileTexts` makes of a file: a function for each message, and any other exports. */
export interface TextModule {
  default: Record<string, (values?: object) => string>;
}

/** One area's texts, from its files by path. English stands in for one that cannot be fetched. */
export async function loadTexts<Texts>(
  files: Record<string, () => Promise<TextModule>>,
  area: string,
  language: Language,
): Promise<Texts> {
  const load = (each: Language): Promise<TextModule> => files[`./texts/${each}/${area}.json`]!();
  const { default: messages, ...others } = await load(language).catch(() => load('en'));
  const texts = Object.entries(messages).map(([key, say]) => [key, say.length ? say : say()]);
  return { ...others, ...Object.fromEntries(texts) };
}
