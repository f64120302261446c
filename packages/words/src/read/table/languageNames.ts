import * as alphabets from '@hangman-kit/core/alphabets';
import { plain } from './vocabulary.ts';

let codesByName: Map<string, string> | undefined;

/** The code of the language with this plain name, in its own tongue or in one of the kit's. */
export function languageNamed(name: string): string | undefined {
  codesByName ??= learnNames();
  return codesByName.get(name);
}

function learnNames(): Map<string, string> {
  const namer = (speaker: string): Intl.DisplayNames =>
    new Intl.DisplayNames(speaker, { type: 'language', fallback: 'none' });
  const speakers = Object.keys(alphabets).map(namer);
  const letters = [...alphabets.en.letters];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  // Old codes, such as `iw` for Hebrew, give way to today's.
  const codes = new Set(Intl.getCanonicalLocales(pairs.filter((code) => speakers[0]!.of(code))));
  const found = [...codes].flatMap((code) =>
    [...speakers, namer(code)].map((speaker) => [plain(speaker.of(code) ?? code), code] as const),
  );
  return new Map([...found, ['mandarin', 'zh'], ['castellano', 'es'], ['farsi', 'fa']]);
}
