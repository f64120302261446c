import { useState, type ReactElement } from 'react';
import { Dialog } from '../controls/Dialog.tsx';
import { Icon, IconButton } from '../controls/Icon.tsx';
import { changeSettings, useSettings } from '../data/settings.ts';
import { useText } from '../language/useText.ts';
import { routes, type Route } from './routes.ts';

const modes = routes.filter(({ link }) => link?.isMode);
const others = routes.filter(({ link }) => link && !link.isMode);

export function Header({ address }: { address: string }): ReactElement {
  const text = useText();
  const { sound } = useSettings();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);

  const linkTo = ({ path, link }: Route): ReactElement => (
    <a
      key={path}
      href={`#/${path}`}
      aria-current={path === address ? 'page' : undefined}
      onClick={closeMenu}
    >
      <Icon name={link!.icon} />
      <span>{text[link!.label]}</span>
    </a>
  );

  return (
    <header>
      <a className="brand" href="#/" aria-label={text.appName}>
        <Icon name="logo" />
        <span className="roomy">{text.appName}</span>
      </a>
      <nav className="modes" aria-label={text.play}>
        {modes.filter(({ link }) => !link?.isTucked).map(linkTo)}
      </nav>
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
            className="roomy project"
            icon="expand"
            label={text.project}
            onClick={toggleFullScreen}
          />
        )}
        <IconButton
          icon="menu"
          label={text.menu}
          aria-haspopup="dialog"
          onClick={() => setMenuOpen(true)}
        />
      </div>
      {isMenuOpen && (
        <Dialog title={text.menu} className="menu" onClose={closeMenu}>
          <IconButton className="corner" icon="close" label={text.close} onClick={closeMenu} />
          <nav aria-label={text.menu}>
            {modes.map(linkTo)}
            <hr />
            {others.map(linkTo)}
          </nav>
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
