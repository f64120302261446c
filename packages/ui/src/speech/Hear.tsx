import type { HTMLAttributes, ReactElement, RefAttributes } from 'react';
import type { ComponentsProps } from '../board/types.ts';
import { speechTexts } from '../messages/teachingDefaults.ts';
import type { MessagesProps } from '../messages/types.ts';
import { withDefaults } from '../messages/withDefaults.ts';
import { Button } from '../parts/Button.tsx';
import type { Speech } from './useSpeech.ts';

export interface HearProps
  extends HTMLAttributes<HTMLSpanElement>, MessagesProps, ComponentsProps {}

/** The button that says a word, or the reason why there is none. */
export function Hear({
  speech: { say, problem },
  messages,
  components,
  children,
  ...props
}: HearProps & RefAttributes<HTMLSpanElement> & { speech: Speech }): ReactElement {
  const text = withDefaults(speechTexts, messages);
  return (
    <span className="hm-hear" {...props}>
      {problem !== 'noVoice' && (
        <Button action={say} data-action="hear" components={components}>
          {children ?? text.hear}
        </Button>
      )}
      <small aria-live="polite">{problem && text[problem]}</small>
    </span>
  );
}
