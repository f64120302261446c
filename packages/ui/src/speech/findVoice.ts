/** Apple's joke voices come first in its list, and nothing else marks them. */
const NOVELTY =
  /^(Albert|Ba[dh]|Bells|Boing|Bubbles|Cellos|Eddy|Flo\b|Fred|Good N|Grand|Jester|Junior|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)/;

/** The best of the voices that speak a language: a local one before all, and then one of its region. */
export function findVoice(
  voices: SpeechSynthesisVoice[],
  lang: string,
): SpeechSynthesisVoice | undefined {
  const language = languageOf(lang);
  // Linux lists thousands of voices, for a hundred or so tags.
  const tags = [...new Set(voices.map((voice) => voice.lang))];
  const ownTags = new Set(tags.filter((tag) => language && languageOf(tag) === language));
  const regions = [lang, ...navigator.languages].filter((tag) => tag.includes('-'));

  const merit = (voice: SpeechSynthesisVoice): number =>
    Number(voice.localService) * 16 +
    Number(!NOVELTY.test(voice.name)) * 8 +
    Number(tagOf(voice) === lang) * 4 +
    Number(regions.includes(tagOf(voice))) * 2 +
    Number(voice.default);
  return voices.filter((voice) => ownTags.has(voice.lang)).sort((a, b) => merit(b) - merit(a))[0];
}

/** Android writes `es_ES`. */
export function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.replaceAll('_', '-');
}

/** One code for each language. Firefox on Android has `spa` for `es`, and older systems `no` for `nb`. */
function languageOf(tag: string): string | undefined {
  const [code] = /^[a-z]{2,3}(?![a-z])/i.exec(tag) ?? [];
  return code && Intl.getCanonicalLocales(code)[0]!.replace(/^no$/, 'nb');
}
