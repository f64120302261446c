import { useState, type ReactElement } from 'react';
import { Icon, type IconName } from '../controls/Icon.tsx';
import { Question } from '../controls/Question.tsx';
import { useText } from '../language/useText.ts';

export interface Tool {
  icon: IconName;
  label: string;
  action: () => void;
  /** Asked first, when the action would throw play away. */
  question?: string | false;
  /** It keeps its place, so that nothing slides under a finger. */
  isOff?: boolean;
}

export function Tools({ tools }: { tools: Tool[] }): ReactElement {
  const text = useText();
  const [askedAbout, setAskedAbout] = useState<string>();
  const asked = tools.find(({ label, isOff }) => label === askedAbout && !isOff);

  function press({ label, action, question }: Tool, button: HTMLElement): void {
    // Left on this button, focus would let a later Enter press it again.
    button.closest<HTMLElement>('.hm-board')?.focus({ preventScroll: true });
    if (question) setAskedAbout(label);
    else action();
  }

  return (
    <div className="round-tools">
      {tools.map((tool) => (
        <button
          key={tool.label}
          title={tool.label}
          aria-label={tool.label}
          disabled={tool.isOff}
          onClick={({ currentTarget }) => press(tool, currentTarget)}
        >
          <Icon name={tool.icon} />
          <span>{tool.label}</span>
        </button>
      ))}
      {asked?.question && (
        <Question
          yes={asked.label}
          no={text.keepPlaying}
          onYes={asked.action}
          onClose={() => setAskedAbout(undefined)}
        >
          {asked.question}
        </Question>
      )}
    </div>
  );
}
