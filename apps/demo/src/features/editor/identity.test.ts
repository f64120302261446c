import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/universal';
import { drafts } from '../../data/drafts.ts';
import { stepped, withChange } from './history.ts';
import { readSource } from './readSource.ts';
import {
  isOut,
  isShown,
  nextId,
  withColumnsSwapped,
  withEdit,
  withHints,
  withMove,
} from './rows.ts';
import { withImport, withReading } from './sources.ts';
import { draftOf } from './useDraft.ts';

const sheets = {
  One: [['Week 3 pets'], ['cat', 'purrs'], ['dog', 'barks'], ['hen'], ['owl', 'hoots']],
  Two: [
    ['Word', 'Hint'],
    ['sun', 'hot'],
    ['moon', 'pale'],
  ],
};
const workbook = new File(
  [await writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBlob()],
  'week.xlsx',
);
const CONTENTS = [workbook, 'Year 4 spellings\nant - digs\nbee-hums\ncow - moos', 'elk, emu, eel'];
const OPTIONS = [
  { sheet: 'One' },
  { sheet: 'Two' },
  { sheet: 'One', titleRows: 0 },
  { sheet: 'One', wordColumn: 1, hintColumn: 0 },
  { sheet: 'One', everyCell: true },
  { sheet: 'One', hintColumn: null },
  { sheet: 'One', wordColumn: 5 },
  { splitHints: true, header: true },
  { separator: null },
  { sheet: 'One', splitHints: true },
];
const readings = await Promise.all(
  CONTENTS.map((content) =>
    Promise.all(
      OPTIONS.map((options) => readSource({ content, options, language: 'en', isFirst: true })),
    ),
  ),
);

const pick = (items, n) => items[n % items.length];
const shown = ({ rows }) => rows.filter(isShown);
const table = (draft) =>
  shown(draft)
    .map((row) => `${isOut(row) ? '-' : ''}${row.word}${row.hint && '>'}${row.hint}`)
    .join(' ');

function add(draft, content) {
  const id = `${content}/${draft.sources.length}`;
  return withImport(
    draft,
    { id, name: '', isFirst: false, options: OPTIONS[0] },
    readings[content][0],
  );
}
function reread(draft, way, source = draft.sources[0]) {
  return withReading(draft, source.id, OPTIONS[way], readings[source.id[0]][way]);
}
function edit(draft, word, change) {
  const { id } = shown(draft).find((row) => row.word === word);
  return { ...draft, rows: withEdit(draft.rows, id, change) };
}

describe('a workbook that has been edited', () => {
  let draft = add(draftOf(undefined), 0);
  draft = edit(draft, 'cat', { hint: 'MEOW' });
  draft = edit(draft, 'dog', { isLeftOut: true });
  draft = { ...draft, rows: withMove(draft.rows, 4, 1) };
  const edited = '-Week 3 pets owl>hoots cat>MEOW -dog>barks hen';

  test.each([
    ['in the same way', [0], edited],
    ['with no title', [2], 'Week 3 pets owl>hoots cat>MEOW -dog>barks hen'],
    ['with the columns crossed', [3], '-Week 3 pets hoots>owl MEOW>cat -barks>dog >hen'],
    ['with no hints', [5], '-Week 3 pets owl cat>MEOW -dog hen'],
    ['from another sheet', [1], '-Word>Hint sun>hot moon>pale -cat>MEOW'],
    ['from another sheet, and back', [1, 0], edited],
    ['with the columns crossed, and back', [3, 0], edited],
    ['in many ways, and back', [4, 5, 6, 2, 0], edited],
  ])('and is read %s', (_, ways, result) =>
    expect(table(ways.reduce((each, way) => reread(each, way), draft))).toBe(result),
  );

  test('and swapped, stays swapped', () => {
    const swapped = withColumnsSwapped(edit(draft, 'hen', { hint: 'CLUCK' }));
    expect(table(reread(swapped, 2))).toBe('Week 3 pets hoots>owl MEOW>cat -barks>dog CLUCK>hen');
  });

  test('and added to, can still be read again', () => {
    expect(table(reread(add(draft, 2), 5))).toBe('-Week 3 pets owl cat>MEOW -dog hen elk emu eel');
  });

  test('keeps one row that was put back from another sheet, wherever it goes next', () => {
    const kept = edit(reread(draft, 1), 'cat', { isLeftOut: false });
    expect(table(reread(kept, 0))).toBe(edited);
    expect(table(reread(reread(kept, 0), 1))).toBe('-Word>Hint sun>hot moon>pale cat>MEOW');
  });

  test.each([
    ['A B', 'cat>A -dog>barks hen>B'],
    ['A B C', 'cat>A -dog>B hen>C'],
    ['A B C D', 'cat>A -dog>barks hen>B >C >D'],
  ])('takes the column of hints %s', (hints, result) => {
    const rows = withHints(draft.rows, 1, hints.split(' '), isOut);
    expect(table({ rows })).toBe(`-Week 3 pets owl>hoots ${result}`);
  });
});

test.each([
  ['bees-hums', 'bees>hums'],
  ['bee-hums loudly', 'bee>hums loudly'],
  ['bee', 'bee>hums'],
  ['wasp: stings', 'wasp: stings>hums'],
])('bee-hums, changed to %s and then split by an answer, is %s', (word, result) => {
  const draft = reread(edit(add(draftOf(undefined), 1), 'bee-hums', { word }), 9);
  expect(table(draft)).toContain(` ${result} cow`);
});

const ACTIONS = 'type type type leave move swap add reread reread reread undo redo reload'.split(
  ' ',
);
const actions = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(99), fc.nat(99)), {
  maxLength: 40,
  size: 'max',
});
const reload = (draft) => drafts.parse(JSON.stringify({ version: 3, data: draft }));
const contentsOf = ({ title, language, rows, sources }) =>
  JSON.parse(JSON.stringify({ title, language, rows, sources }));
const typedIn = (rows) =>
  rows
    .flatMap(({ id, word, hint }) =>
      [word, hint].filter((cell) => cell.startsWith('TYPED')).map((cell) => `${id} ${cell}`),
    )
    .sort();

test('over any actions, nothing that the teacher did is lost, and undo and redo retrace them', () =>
  fc.assert(
    fc.property(actions, (sequence) => {
      let draft = withChange(draftOf(undefined), add(draftOf(undefined), 0));
      const [past, future] = [[contentsOf(draftOf(undefined))], []];

      for (const [turn, [action, a, b]] of sequence.entries()) {
        const before = draft;
        const change = (next) => (draft = withChange(draft, { ...draft, ...next }));
        const row = pick([...shown(draft), { id: nextId(draft.rows), word: '', hint: '' }], a);

        if (action === 'undo' || action === 'redo') {
          const [from, to] = action === 'undo' ? [past, future] : [future, past];
          draft = stepped(draft, action);
          if (from.length) to.push(contentsOf(before));
          expect(contentsOf(draft)).toEqual(from.pop() ?? contentsOf(before));
          continue;
        }
        if (action === 'reload') {
          draft = reload(draft);
          expect(contentsOf(draft)).toEqual(contentsOf(before));
          continue;
        }

        let expected = typedIn(shown(before));
        if (action === 'type') {
          const part = pick(['word', 'hint'], b);
          change({ rows: withEdit(draft.rows, row.id, { [part]: `TYPED${turn}` }) });
          expected = [
            ...expected.filter((each) => each !== `${row.id} ${row[part]}`),
            `${row.id} TYPED${turn}`,
          ].sort();
        }
        if (action === 'leave')
          change({ rows: withEdit(draft.rows, row.id, { isLeftOut: !isOut(row) }) });
        if (action === 'move') change({ rows: withMove(draft.rows, row.id, b % 8) });
        if (action === 'swap') change(withColumnsSwapped(draft));
        if (action === 'add') change(add(draft, a % CONTENTS.length));
        if (action === 'reread' && draft.sources.length) {
          change(reread(draft, b % OPTIONS.length, pick(draft.sources, a)));
          const ids = before.rows.map(({ id }) => id);
          const kept = draft.rows.filter(({ id }) => ids.includes(id));
          const chosen = (rows) =>
            rows
              .filter(({ was }) => was?.isLeftOut !== undefined)
              .map(({ id, isLeftOut }) => [id, isLeftOut]);
          expect(kept.map(({ id }) => id)).toEqual(ids);
          expect(chosen(kept)).toEqual(chosen(before.rows));
        }

        expect(typedIn(shown(draft))).toEqual(expected);
        expect(new Set(draft.rows.map(({ id }) => id)).size).toBe(draft.rows.length);
        if (draft === before) continue;
        past.push(contentsOf(before));
        future.length = 0;
      }
    }),
    { numRuns: 300 },
  ));

test('typing in one cell is one step, and a long history forgets its oldest', () => {
  let draft = draftOf(undefined);
  for (const word of ['c', 'ca', 'cat'])
    draft = withChange(draft, { ...draft, rows: withEdit(draft.rows, 0, { word }) }, word !== 'c');
  expect(stepped(draft, 'undo')).toMatchObject({ rows: [], distance: 0 });

  for (let step = 0; step < 150; step++) draft = withChange(draft, { ...draft, title: `${step}` });
  while (draft.undo.length) draft = stepped(draft, 'undo');
  expect(draft).toMatchObject({ title: '49', distance: 51 });
});
