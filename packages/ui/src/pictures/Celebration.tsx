import type { ReactElement } from 'react';

const FIGURE =
  'M132 56c-21 0-22 32 0 32s21-33-3-31M132 88v45l-15 32h-7M132 133l15 32h7M101 80q31 44 61-2';
const FACE_AND_SPARKS =
  'M126 68v2m12-2v2M125 76q7 9 14 0M94 62l-7-7M108 47l-3-8M157 46l4-8M170 61l8-6M178 88h8M86 92h-8';

/** The stick figure, free and jumping. */
export function Celebration(): ReactElement {
  return (
    <g className="hm-accent hm-jump">
      <path d={FIGURE} />
      <path d={FACE_AND_SPARKS} strokeWidth={3} />
    </g>
  );
}
