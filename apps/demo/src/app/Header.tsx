import { useRef, type ReactElement } from 'react';
import { useText } from '../language/useText.ts';
import { changeSettings, useSettings } from '../settings/settings.ts';
import { Icon, IconButton } from './Icon.tsx';

const MODES = [
  ['', 'play'],
  ['daily', 'daily'],
  ['evil', 'evil'],
  ['two-players', 'twoPlayers'],
  ['lists', 'lists'],
] as const;
const OTHERS = [
  ['stats', 'stats'],
  ['settings', 'settings'],
  ['help', 'help'],
] as const;

export function Header({ address }: { address: string }): ReactElement {
  const text = useText();
  const { sound } = useSettings();
  const menu = useRef<HTMLElement>(null);

  const link = ([path, name]: (typeof MODES | typeof OTHERS)[number]): ReactElement => (
    <a
      key={path}
      href={`#/${path}`}
      aria-current={path === address ? 'page' : undefined}
      onClick={() => menu.current?.togglePopover(false)}
    >
      {text[name]}
    </a>
  );

  return (
    <header>
      <a className="brand" href="#/" aria-label={text.appName}>
        <Icon name="logo" />
        <span className="roomy">{text.appName}</span>
      </a>
      <nav className="modes" aria-label={text.play}>
        {MODES.map(link)}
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
        <IconButton icon="menu" label={text.menu} popoverTarget="menu" />
      </div>
      <nav ref={menu} id="menu" className="menu" popover="auto" aria-label={text.menu}>
        {MODES.map(link)}
        <hr />
        {OTHERS.map(link)}
      </nav>
    </header>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
  // So that Enter goes on to the next word, and does not press this button again.
  document.querySelector<HTMLElement>('.hm-board')?.focus();
}
