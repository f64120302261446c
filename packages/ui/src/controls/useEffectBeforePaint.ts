import { useEffect, useLayoutEffect } from 'react';

// React 18 warns of a layout effect on the server, where neither kind runs.
export const useEffectBeforePaint = typeof window === 'undefined' ? useEffect : useLayoutEffect;
