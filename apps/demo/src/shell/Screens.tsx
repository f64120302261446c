import {
  lazy,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { focusHeading } from '../controls/focusHeading.ts';
import { LoadBoundary } from '../controls/LoadFailure.tsx';
import { listKeys } from '../data/disk.ts';
import { useSettings } from '../data/settings.ts';
import { TextContext, type Text } from '../language/useText.ts';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { routes } from './routes.ts';
import { useAddress } from './useAddress.ts';

const DeadEnd = lazy(async () => ({ default: (await import('../controls/DeadEnd.tsx')).DeadEnd }));

// The game can do without it, should it not load.
const DueNotice = lazy(() =>
  import('../features/practice/DueNotice.tsx').catch(() => ({ default: () => undefined })),
);

interface ScreensProps {
  translation: Text;
  notice: ReactNode;
}

/** The header, and the screen that the address names. */
export function Screens({ translation, notice }: ScreensProps): ReactElement {
  const wantedAddress = useAddress();
  // Deferred, so that the old screen stays until the new one has all that it needs. A visit that
  // starts on another screen than the first has only the header to show until then.
  const readyAddress = useDeferredValue<string | null>(wantedAddress, wantedAddress && null);
  const address = readyAddress ?? wantedAddress;
  const [path = '', id = ''] = address.split('/');
  const route = routes.find((each) => each.path === path);

  // The game's name mentions hanging, so it is kept from those who chose another picture.
  const isGentle =
    useSettings().picture !== 'gallows' || /^(play|list|guess|teams|review)\//.test(address);
  const text = useMemo(
    () => (isGentle ? { ...translation, appName: translation.game.board } : translation),
    [isGentle, translation],
  );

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
      <Notices>
        {notice}
        {address === '' && listKeys().some((key) => key.startsWith('learner/')) && <DueNotice />}
      </Notices>
      <Header route={route} />
      {readyAddress === null ? (
        <p className="loading" role="status">
          {text.game.loading}
        </p>
      ) : (
        <LoadBoundary key={address}>{route ? <route.Screen id={id} /> : <DeadEnd />}</LoadBoundary>
      )}
    </TextContext>
  );
}
