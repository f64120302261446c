import { readJson } from './sources.ts';
import type { Pack } from './writePacks.ts';

interface Curation {
  titles: Record<string, string>;
  /** By emoji or country code: a better name than CLDR's, or `null` to leave the picture out. */
  overrides: Record<string, string | null>;
}
interface Annotations {
  annotations: { annotations: Record<string, { tts?: string[] }> };
}
interface Territories {
  main: Record<string, { localeDisplayNames: { territories: Record<string, string> } }>;
}

const NEWEST_EMOJI_VERSION = 13;
const pictures = readJson<Record<string, string>>('./curation/pictures.json');
const emojis = new Map(
  readJson<{ emoji: string; version: number }[]>('emojibase-data/en/data.json')
    .filter(({ version }) => version <= NEWEST_EMOJI_VERSION)
    .map(({ emoji }) => [emoji.replaceAll('\ufe0f', ''), emoji]),
);

/** Animals, food, things and countries: the same pictures in every language, named by CLDR. */
export function picturePacks(language: string): Pack[] {
  const { titles, overrides } = readJson<Curation>(`./curation/names/${language}.json`);
  // CLDR files Bokmål under Norwegian.
  const locale = language === 'nb' ? 'no' : language;
  const { annotations } = readJson<Annotations>(
    `cldr-annotations-full/annotations/${locale}/annotations.json`,
  ).annotations;
  const countries = readJson<Territories>(`cldr-localenames-full/main/${locale}/territories.json`)
    .main[locale]?.localeDisplayNames.territories;

  const known = Object.values(pictures).join(' ').split(' ');
  const stray = Object.keys(overrides).find((key) => !known.includes(key));
  if (stray) throw new Error(`${language}: the override for ${stray} matches no picture.`);

  return Object.entries(pictures).map(([id, keys]) => ({
    language,
    id,
    title: titles[id] ?? id,
    words: keys.split(' ').flatMap((key) => {
      if (overrides[key] === null) return [];
      const word = overrides[key] ?? countries?.[key] ?? annotations[key]?.tts?.[0];
      const hint = emojis.get(id === 'countries' ? flagOf(key) : key);
      if (!word || !hint) throw new Error(`${language}: ${key} has no name, or is too new.`);
      return { word, hint };
    }),
  }));
}

function flagOf(country: string): string {
  const REGIONAL_INDICATOR_A = 0x1f1e6;
  return String.fromCodePoint(
    ...[...country].map((c) => REGIONAL_INDICATOR_A + c.charCodeAt(0) - 65),
  );
}
