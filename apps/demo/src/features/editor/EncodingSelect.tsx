import type { ReactElement } from 'react';
import { Select } from '../../controls/Select.tsx';
import { nameOf, type Language } from '../../language/languages.ts';
import { usePageText } from '../../language/useText.ts';

const ENCODINGS: [encoding: string, usedFor: Language[]][] = [
  ['windows-1252', ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'sv']],
  ['utf-16le', []],
  ['windows-1250', ['pl']],
  ['windows-1251', ['ru', 'uk']],
  ['windows-1253', ['el']],
  ['windows-1254', ['tr']],
  ['windows-1255', ['he']],
  ['windows-1256', ['ar']],
  ['macintosh', []],
  ['utf-16be', []],
];

interface EncodingSelectProps {
  language: Language;
  value: string | undefined;
  onChange: (encoding: string | undefined) => void;
}

/** The likeliest encoding for the list's language comes first. */
export function EncodingSelect({ language, ...props }: EncodingSelectProps): ReactElement {
  const text = usePageText();
  const options = ENCODINGS.toSorted(
    ([, a], [, b]) => Number(b.includes(language)) - Number(a.includes(language)),
  ).map(([value, usedFor]) => {
    const example = usedFor.includes(language) ? language : usedFor[0];
    return { value, label: example ? `${nameOf(example, text.game.locale)} (${value})` : value };
  });
  return (
    <Select
      label={text.encoding}
      options={[...options, { value: undefined, label: 'UTF-8' }]}
      {...props}
    />
  );
}
