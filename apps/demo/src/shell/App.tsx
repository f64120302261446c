import { use, useDeferredValue, useEffect, useLayoutEffect, type ReactElement } from 'react';
import { LoadFailure } from '../controls/LoadFailure.tsx';
import { keepOffline } from '../data/offline.ts';
import { useSettings } from '../data/settings.ts';
import { directionOf, type Language } from '../language/languages.ts';
import { loadText } from '../language/useText.ts';
import { once } from '../once.ts';
import { Screens } from './Screens.tsx';

// A font that arrives after the first paint would move the text.
const loadFont = once(async (language: Language) => {
  const sample = Object.values(await loadText(language)).join();
  await document.fonts.load('600 1em "Hangman Ink"', sample).catch(() => []);
});

/** Puts the page in the player's language and look. */
export function App(): ReactElement {
  const settings = useSettings();
  const language = useDeferredValue(settings.language);
  const translation = use(loadText(language));
  use(loadFont(language));
  const { locale } = translation.game;

  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: locale, dir: directionOf(locale) });
    document.documentElement.dataset.theme = settings.theme;
  }, [locale, settings.theme]);

  useEffect(() => keepOffline(language), [language]);
  useEffect(() => keepOffline(settings.wordLanguage), [settings.wordLanguage]);

  return <Screens translation={translation} notice={locale !== language && <LoadFailure />} />;
}
