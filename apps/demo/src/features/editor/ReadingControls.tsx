import type { ReactElement } from 'react';
import { Select } from '../../controls/Select.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import type { Options, Source } from '../../data/sourceSchema.ts';
import { useListText } from '../../language/useListText.ts';
import { optionsForSheet } from './sources.ts';

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

interface ReadingControlsProps {
  source: Source;
  onChange: (options: Options) => void;
}

/** Shows what the reader assumed, and lets the teacher overrule it. */
export function ReadingControls({ source, onChange }: ReadingControlsProps): ReactElement {
  const text = useListText();
  const { options, isSwapped } = source;
  const { report } = source.outcome;
  const {
    separator = null,
    header = false,
    everyCell = false,
    wordColumn = 0,
    hintColumn = null,
    exampleColumn = null,
  } = { ...report?.layout, ...options };
  const change = (changes: Options): void => onChange({ ...options, ...changes });
  // Another separator makes other columns, so what was chosen for the old ones is dropped.
  const changeSeparator = (next: string | null | undefined): void =>
    onChange({
      encoding: options.encoding,
      sheet: options.sheet,
      header: options.header,
      separator: next,
    });

  const separators = new Map([
    [null, text.none],
    [',', text.comma],
    [';', text.semicolon],
    ['\t', text.tab],
    [' - ', text.dash],
    [' ', text.space],
    ['\n', text.lineBelow],
  ]);
  if (!separators.has(separator)) separators.set(separator, `“${separator}”`);

  const width = Math.min(
    Math.max(
      1,
      wordColumn,
      hintColumn ?? 0,
      exampleColumn ?? 0,
      report?.unusedColumns.at(-1) ?? 0,
    ) + 1,
    100,
  );
  const columns = Array.from({ length: width }, (_, value) => ({
    value,
    label: String(value + 1),
  }));

  return (
    <>
      <div className="columns narrow">
        {report?.layout.sheet && (
          <Select
            label={text.sheet}
            options={[report.layout.sheet, ...report.unusedSheets]
              .sort(byName)
              .map((value) => ({ value, label: value }))}
            value={report.layout.sheet}
            onChange={(sheet) => onChange(optionsForSheet(source, sheet))}
          />
        )}
        <Select
          label={text.separator}
          options={[...separators].map(([value, label]) => ({ value, label }))}
          value={separator}
          onChange={changeSeparator}
        />
        <label className="field">
          <span>{text.otherSeparator}</span>
          <input
            maxLength={10}
            onChange={({ target }) => changeSeparator(target.value || undefined)}
          />
        </label>
        {!everyCell && (
          <>
            <Select
              label={isSwapped ? text.hintColumn : text.wordColumn}
              options={columns}
              value={wordColumn}
              onChange={(column) =>
                change({
                  wordColumn: column,
                  hintColumn: column === hintColumn ? wordColumn : hintColumn,
                })
              }
            />
            <Select<number | null>
              label={isSwapped ? text.wordColumn : text.hintColumn}
              options={[
                { value: null, label: text.none },
                ...columns.filter(({ value }) => value !== wordColumn),
              ]}
              value={hintColumn}
              onChange={(column) => change({ wordColumn, hintColumn: column })}
            />
            {width > 2 && (
              <Select<number | null>
                label={text.exampleColumn}
                options={[
                  { value: null, label: text.none },
                  ...columns.filter(({ value }) => value !== wordColumn && value !== hintColumn),
                ]}
                value={exampleColumn}
                onChange={(column) => change({ exampleColumn: column })}
              />
            )}
          </>
        )}
      </div>
      <Toggle
        label={text.hasHeader}
        value={header}
        onChange={(value) => change({ header: value })}
      />
      <Toggle
        label={text.everyCell}
        value={everyCell}
        onChange={(value) => change({ everyCell: value })}
      />
    </>
  );
}
