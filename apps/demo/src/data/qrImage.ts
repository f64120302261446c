import { encode } from 'uqr';

/** A denser code is hard to scan across a room. */
const MAX_QR_LENGTH = 2000;

/** The address of a picture of the link's QR code, unless the link is too long for one. */
export function qrImage(link: string): string | undefined {
  if (link.length > MAX_QR_LENGTH) return;
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><rect width="100%25" height="100%25" fill="white"/><path d="${squares.join('')}"/></svg>`;
}
