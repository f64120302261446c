import type { ReactElement } from 'react';
import { Button, type ButtonProps } from './Button.tsx';

const paths = {
  logo: 'M7 3c0 4-.5 8 0 12.5M17 2.5c.5 4.5 0 8.5 0 13M7 9.5l10-1M3.5 21c6-1 11 0 17-.5',
  menu: 'M4 7c5-1 11 0 16-.5M4 12.3c5-.5 11 0 16-.3M4 17.7c5-.5 11 .3 16-.3',
  close: 'M6 6l12 12M18 6L6 18',
  down: 'M7 10l5 5 5-5',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11',
  silent: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  up: 'M7 14l5-5 5 5',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
  again: 'M5 4v5h5M5.3 9A7.5 7.5 0 1 1 5 15',
  bulb: 'M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 21h4',
  flame: 'M12 21c-8 0-8-8-4-12l2 3c2-3 2-6 1-9 9 5 11 18 1 18z',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M8 15h2',
  play: 'M7 4.5l12 7.5-12 7.5z',
  horns:
    'M6 9L4 3l6 3.5h4L20 3l-2 6a7.3 7.3 0 1 1-12 0zM9 12l1.5 1M15 12l-1.5 1M9.5 16.5q2.5 1.5 5 0',
  people:
    'M9 11a3.3 3.3 0 1 0-.1 0M3 20c0-8 12-8 12 0M15.5 4.5a3.3 3.3 0 0 1 0 6.5M18 14.5q3 1.5 3 5.5',
  flag: 'M6 21V4c5-2.5 8 2.5 13 0v9c-5 2.5-8-2.5-13 0',
  tick: 'M5 13l4.5 5L19 6',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  clock: 'M12 20a8 8 0 1 0-.1 0M12 7v5l3 2',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  robot: 'M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M9.5 16h5',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5',
  sliders: 'M4 8h16M4 16h16M9 5v6M15 13v6',
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" data-icon={name} aria-hidden>
      <path d={paths[name]} />
    </svg>
  );
}

interface IconButtonProps extends ButtonProps {
  icon: IconName;
  label: string;
}

export function IconButton({
  icon,
  label,
  className = '',
  ...props
}: IconButtonProps): ReactElement {
  return (
    <Button className={`icon-button ${className}`} aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </Button>
  );
}
