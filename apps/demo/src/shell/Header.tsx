import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Dialog } from '../controls/Dialog.tsx';
import { Icon, IconButton } from '../controls/Icon.tsx';
import { LoadBoundary } from '../controls/LoadFailure.tsx';
import { changeSettings, useSettings } from '../data/settings.ts';
import { useText } from '../language/useText.ts';
import { RouteLink } from './RouteLink.tsx';
import { routes, type Route } from './routes.ts';

const LessonSettings = lazy(() => import('../features/settings/LessonSettings.tsx'));

const modes = routes.filter(({ link }) => link?.isMode);
const others = routes.filter(({ link }) => link && !link.isMode);

/** On a lesson it leads nowhere else, and its menu holds the pupil's own settings. */
export function Header({ route }: { route: Route | undefined }): ReactElement {
  const text = useText();
  const { sound } = useSettings();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);
  const isLesson = route?.isLesson;
  const menu = isLesson ? text.settings : text.menu;

  const linkTo = (each: Route): ReactElement => (
    <RouteLink key={each.path} route={each} isCurrent={each === route} onClick={closeMenu} />
  );

  return (
    <header className={route?.path === '' ? 'first' : undefined}>
      {route?.path === 'list' && (
        <a className="brand" href="#/lists" aria-label={text.lists}>
          <Icon name="back" />
          <span className="roomy">{text.lists}</span>
        </a>
      )}
      {!isLesson && (
        <>
          <a className="brand" href="#/" aria-label={text.appName}>
            <Icon name="logo" />
            <span className="roomy">{text.appName}</span>
          </a>
          <nav className="modes" aria-label={text.play}>
            {modes.filter(({ link }) => !link?.isTucked).map(linkTo)}
          </nav>
        </>
      )}
      <div className="tools">
        <IconButton
          className="roomy"
          icon={sound ? 'sound' : 'silent'}
          label={text.sound}
          aria-pressed={sound}
          onClick={() => changeSettings({ sound: !sound })}
        />
        {document.fullscreenEnabled && (
          <IconButton
            className="roomy"
            icon="expand"
            label={text.project}
            onClick={toggleFullScreen}
          />
        )}
        <IconButton
          icon={isLesson ? 'sliders' : 'menu'}
          label={menu}
          aria-haspopup="dialog"
          onClick={() => setMenuOpen(true)}
        />
      </div>
      {isMenuOpen && (
        <Dialog title={menu} className={isLesson ? undefined : 'menu'} onClose={closeMenu}>
          <IconButton className="corner" icon="close" label={text.close} onClick={closeMenu} />
          {isLesson ? (
            <LoadBoundary>
              <Suspense fallback={<p>{text.game.loading}</p>}>
                <LessonSettings />
              </Suspense>
            </LoadBoundary>
          ) : (
            <nav aria-label={text.menu}>
              {modes.map(linkTo)}
              <hr />
              {others.map(linkTo)}
            </nav>
          )}
        </Dialog>
      )}
    </header>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
