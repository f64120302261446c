import type { ReactElement } from 'react';

/** The stick figure, free and jumping, with its feet at `x`. */
export function Celebration({ x }: { x: number }): ReactElement {
  return (
    <g className="hm-accent" transform={`translate(${x})`}>
      <g className="hm-jump">
        <path d="M0 56c-21 0-22 32 0 32s21-33-3-31M0 88c1 15-1 29 0 45l-15 32h-7M0 133l15 32h7M-31 80c8 12 18 20 31 22 13-3 23-11 30-24" />
        <path d="M-6 68v2m12-2v2M-7 76c3 6 11 6 14 0" strokeWidth={3} />
      </g>
      <path
        className="hm-confetti"
        d="M-38 62l-7-7M-24 47l-3-8M25 46l4-8M38 61l8-6M46 88h8M-46 92l-8 2M-40 118h0M42 114h0M48 38h0"
      />
    </g>
  );
}
