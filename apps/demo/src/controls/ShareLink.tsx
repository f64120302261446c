import type { ReactElement } from 'react';
import { encode } from 'uqr';
import { usePageText } from '../language/usePageText.ts';
import { CopyButton, hasShareSheet } from './CopyButton.tsx';
import './share.css';

/** Mail and chat apps begin to cut longer links. */
const MAX_LINK_LENGTH = 8000;
/** A denser code is hard to scan across a room. */
const MAX_QR_LENGTH = 2000;

interface ShareLinkProps {
  screen: 'play' | 'guess' | 'result';
  code: string | null | undefined;
  note: string;
}

/** A link to copy, send or scan. */
export function ShareLink({ screen, code, note }: ShareLinkProps): ReactElement | null {
  const text = usePageText();
  if (code === undefined) return null;
  const link = `${location.origin}${location.pathname}#/${screen}/${code}`;
  if (code === null || link.length > MAX_LINK_LENGTH)
    return <p className="notice">{text.tooLongForLink}</p>;

  return (
    <div className="share">
      <div className="row">
        <label className="field">
          <span>{text.link}</span>
          <input readOnly dir="ltr" value={link} onFocus={({ target }) => target.select()} />
        </label>
        <CopyButton label={text.copy} content={link} isPrimary />
        {hasShareSheet() && <CopyButton label={text.send} content={link} prefersShareSheet />}
      </div>
      {link.length > MAX_QR_LENGTH ? (
        <p className="notice">{text.tooLongForQr}</p>
      ) : (
        <QrCode content={link} label={text.qrCode} />
      )}
      <p className="quiet">{note}</p>
    </div>
  );
}

function QrCode({ content, label }: { content: string; label: string }): ReactElement {
  const { data, size } = encode(content, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
