import type { ReactElement } from 'react';
import type { ComponentsProps } from '../board/types.ts';
import { moveFocus } from '../controls/moveFocus.ts';
import { OwnControl } from '../parts/OwnControl.tsx';
import { language } from '../text/language.ts';
import type { AccentKeys } from './accentKeys.ts';

/** What a small phone has room for. */
const IN_ONE_ROW = 9;

interface AccentRowProps extends AccentKeys, ComponentsProps {
  /** The character before the caret, in lower case. */
  last: string;
  locale: string;
  label: string;
  onKey: (letter: string, replaces: boolean) => void;
}

/** The other forms of the letter that was typed last. It keeps its room, so that no key moves. */
export function AccentRow(props: AccentRowProps): ReactElement | false {
  const { forms, others, last, locale, label, components, onKey } = props;
  const most = others.length + Math.max(0, ...forms.map(({ length }) => length));
  const family = forms.find((each) => each.includes(last)) ?? [];
  const offered = [...family.filter((form) => form !== family[0]), ...others];

  return (
    most > 0 && (
      <div
        className="hm-keys hm-accents"
        role="toolbar"
        aria-label={label}
        data-rows={most > IN_ONE_ROW ? 2 : 1}
        onKeyDown={moveFocus}
        dir={language(locale).dir}
      >
        {!offered.length && <small dir="auto">{label}</small>}
        {offered.map((letter, place) => {
          const key = {
            type: 'button' as const,
            lang: locale,
            translate: 'no' as const,
            tabIndex: place ? -1 : 0,
            'data-letter': letter,
            'data-state': 'unused',
            // A sign with no letter to sit on would be lost.
            children: letter.replace(/^(?=\p{M})/u, '◌'),
            onClick: () => onKey(letter, family.includes(letter)),
          };
          return components?.Key ? (
            <OwnControl key={letter} as={components.Key} {...key} />
          ) : (
            <button key={letter} className="hm-key" {...key} />
          );
        })}
      </div>
    )
  );
}
