import type { ReactElement } from 'react';
import { qrImage } from '../data/qrImage.ts';
import { usePageText } from '../language/usePageText.ts';
import { CopyButton, hasShareSheet } from './CopyButton.tsx';
import './share.css';

/** Mail and chat apps begin to cut longer links. */
const MAX_LINK_LENGTH = 8000;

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
  const qr = qrImage(link);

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
      {qr ? (
        <img className="qr" src={qr} alt={text.qrCode} />
      ) : (
        <p className="notice">{text.tooLongForQr}</p>
      )}
      <p className="quiet">{note}</p>
    </div>
  );
}
