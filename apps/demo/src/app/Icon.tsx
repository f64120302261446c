import type { ComponentProps, ReactElement } from 'react';

const paths = {
  logo: 'M7 3c0 4-.5 8 0 12.5M17 2.5c.5 4.5 0 8.5 0 13M7 9.5l10-1M3.5 21c6-1 11 0 17-.5',
  menu: 'M4 7c5-1 11 0 16-.5M4 12.3c5-.5 11 0 16-.3M4 17.7c5-.5 11 .3 16-.3',
  close: 'M6 6l12 12M18 6L6 18',
  down: 'M7 10l5 5 5-5',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11',
  silent: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
};

export function Icon({ name }: { name: keyof typeof paths }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={paths[name]} />
    </svg>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  icon: keyof typeof paths;
  label: string;
}

export function IconButton({
  icon,
  label,
  className = '',
  ...props
}: IconButtonProps): ReactElement {
  return (
    <button className={`icon-button ${className}`} aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </button>
  );
}
