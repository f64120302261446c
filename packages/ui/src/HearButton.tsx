'use client';

import type { ReactElement } from 'react';
import { component } from './parts/component.ts';
import { Hear, type HearProps } from './speech/Hear.tsx';
import { useSpeech } from './speech/useSpeech.ts';

export interface HearButtonProps extends HearProps {
  /** What to say. It is not put in the page. */
  text: string;
  /** The language of the text, as a BCP 47 tag. */
  lang: string;
}

/** Says a text in a voice of its language. Where the device has none, it says so in the button's place. */
export const HearButton = /* @__PURE__ */ component<HearButtonProps, HTMLSpanElement>(
  'hm-hear',
  function HearButton({ text, lang, ...props }): ReactElement {
    return <Hear speech={useSpeech(text, lang)} {...props} />;
  },
);
