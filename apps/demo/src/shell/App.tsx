import {
  lazy,
  use,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  type ReactElement,
} from 'react';
import { directionOf, type Language } from '../language/languages.ts';
import { loadText, TextContext } from '../language/useText.ts';
import { keepOffline } from '../data/offline.ts';
import { useSettings } from '../data/settings.ts';
import { focusHeading } from '../controls/focusHeading.ts';
import { Header } from './Header.tsx';
import { LoadBoundary, LoadFailure } from '../controls/LoadFailure.tsx';
import { Notices } from './Notices.tsx';
import { once } from '../once.ts';
import { routes } from './routes.ts';
import { useAddress } from './useAddress.ts';

const DeadEnd = lazy(async () => ({ default: (await import('../controls/DeadEnd.tsx')).DeadEnd }));

// A font that arrives after the first paint would move the text.
const loadFont = once(async (language: Language) => {
  const sample = Object.values(await loadText(language)).join();
  await document.fonts.load('600 1em "Hangman Ink"', sample).catch(() => []);
});

export function App(): ReactElement {
  const settings = useSettings();
  const wantedAddress = useAddress();
  // Deferred, so that the old screen stays until the new one has all that it needs. A visit that
  // starts on another screen than the first has only the header to show until then.
  const readyAddress = useDeferredValue<string | null>(wantedAddress, wantedAddress && null);
  const address = readyAddress ?? wantedAddress;
  const language = useDeferredValue(settings.language);
  const translation = use(loadText(language));
  use(loadFont(language));
  // The game's name mentions hanging, so it is kept from those who chose another picture.
  const isGentle = settings.picture !== 'gallows' || /^(play|list|guess)\//.test(address);
  const text = useMemo(
    () => (isGentle ? { ...translation, appName: translation.game.board } : translation),
    [isGentle, translation],
  );
  const { locale } = text.game;
  const [path = '', id = ''] = address.split('/');
  const route = routes.find((each) => each.path === path);

  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: locale, dir: directionOf(locale) });
    document.documentElement.dataset.theme = settings.theme;
  }, [locale, settings.theme]);

  useEffect(() => keepOffline(language), [language]);
  useEffect(() => keepOffline(settings.wordLanguage), [settings.wordLanguage]);

  const visited = useRef(address);
  useEffect(() => {
    if (visited.current === address) return;
    visited.current = address;
    scrollTo(0, 0);
    focusHeading();
  }, [address]);

  return (
    <TextContext value={text}>
      {readyAddress !== wantedAddress && <div className="busy" />}
      <Notices>{locale !== language && <LoadFailure />}</Notices>
      <Header route={route} />
      {readyAddress === null ? (
        <p className="loading" role="status">
          {text.game.loading}
        </p>
      ) : (
        <LoadBoundary key={address}>
          {route ? <route.Screen id={id} /> : <DeadEnd message={text.notFound} />}
        </LoadBoundary>
      )}
    </TextContext>
  );
}
