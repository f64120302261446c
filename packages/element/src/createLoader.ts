import type { GameProps } from './Game.tsx';

/** A language, a picture, a feature, the ink or one of its fonts. */
interface Extra extends Pick<
  GameProps,
  'alphabet' | 'messages' | 'picture' | 'sounds' | 'wholeWord' | 'start' | 'teaching'
> {
  /** The names of the extras that hold a language's letters in ink. */
  lettering?: string[];
  css?: string;
  font?: FontFace;
}

export type Modules = Record<string, () => { default: Extra } | Promise<{ default: Extra }>>;

/** Loads each extra once. One that has no module, such as English or the gallows, is built in. */
export function createLoader(modules: Modules): (name: string) => Promise<Extra> {
  const loaded: Record<string, Extra | undefined> = {};
  return async (name) => {
    const extra = loaded[name] ?? (await modules[name]?.())?.default;
    return (loaded[name] ??= extra ?? {});
  };
}
