import { expect, test } from 'vitest';
import { idOfHandIn } from '../../data/handIns.ts';
import { figuresOf, stillMissed } from './figuresOf.ts';
import { registerOf } from './registerOf.ts';
import { sheetsOf } from './sheetsOf.ts';

let plays = 0;

/** An answer is `word` if it was found, `word!` if it was not, and `word=typed` if it was spelt. */
function result(week, name, answers, rest = {}) {
  const pairs = answers.split(' ').map((answer) => answer.split('='));
  const isSpelt = answers.includes('=');
  const isRight = ([word, typed = word]) => word === typed && !word.endsWith('!');
  const handIn = {
    assignment: { id: `week${week}`, date: `2026-09-0${week}` },
    title: `Week ${week}`,
    language: 'en',
    words: pairs.map(([word]) => word.replace('!', '')),
    marks: pairs.map((pair) => (isRight(pair) ? 'w00' : 'l70')).join(''),
    run: `play${1000 + plays++}`,
    name,
    ...(isSpelt && {
      spelling: 'only',
      spellings: pairs.map((pair) => ({ typed: pair[1], isRight: isRight(pair) })),
    }),
    ...rest,
  };
  return { ...handIn, id: idOfHandIn(handIn) };
}

const classOf = (results, corrections = []) =>
  registerOf(sheetsOf(results, [], new Map()), corrections, 'en');
const scores = ({ pupils }) =>
  pupils.map(({ name, rows }) =>
    [name, ...rows.map(({ right, total }) => `${right}/${total}`)].join(' '),
  );
const toReteach = ({ sheets, pupils }) =>
  stillMissed(
    figuresOf(
      sheets,
      pupils.flatMap(({ rows }) => rows),
    ),
  ).map(({ word, missedBy }) => `${word} ${missedBy.size}`);

test.each([
  [
    'a later right answer clears a word',
    [
      [1, 'ox! yak!'],
      [2, 'ox yak!'],
    ],
    ['yak 1'],
  ],
  [
    'a later miss brings it back',
    [
      [1, 'ox'],
      [2, 'Ox!'],
    ],
    ['ox 1'],
  ],
  [
    'weeks go by date, not by arrival',
    [
      [2, 'ox'],
      [1, 'ox!'],
    ],
    [],
  ],
  [
    'a second attempt clears nothing',
    [
      [1, 'ox!'],
      [1, 'ox'],
    ],
    ['ox 1'],
  ],
  [
    'finding a word does not clear a misspelling',
    [
      [1, 'ox=oks'],
      [2, 'ox'],
    ],
    ['ox 1'],
  ],
  [
    'spelling it does',
    [
      [1, 'ox=oks'],
      [2, 'ox=ox'],
    ],
    [],
  ],
])('%s', (_, weeks, words) =>
  expect(toReteach(classOf(weeks.map(([week, answers]) => result(week, 'Ana', answers))))).toEqual(
    words,
  ),
);

test('a mended word has one column, in which the right spelling was always right', () => {
  const register = classOf([
    result(1, 'Ana', 'freind=friend said=said cat=cat'),
    result(1, 'Ben', 'said=sed friend=frend horse=horse'),
  ]);
  const [ana, ben] = register.pupils.map(({ rows }) => rows[0]);
  expect(ana.words).toEqual(['said', 'friend', 'horse', 'cat']);
  expect([ana, ben].map(({ marks }) => marks.map((mark) => mark?.outcome))).toEqual([
    ['won', 'won', undefined, 'won'],
    ['lost', 'lost', 'won', undefined],
  ]);
  expect(scores(register)).toEqual(['Ana 3/3', 'Ben 1/3']);
});

test('a pupil who copied a typo keeps the mark, and has the mended word to learn', () => {
  const register = classOf([
    result(1, 'Ana', 'freind=freind said=said'),
    result(1, 'Ben', 'friend=friend said=said'),
  ]);
  expect(scores(register)).toEqual(['Ana 2/2', 'Ben 2/2']);
  expect(toReteach(register)).toEqual(['friend 1']);
});

test('one play under two names shows twice and counts once, until the names are merged', () => {
  const results = ['Sma', 'Sam'].map((name) => result(1, name, 'ox!', { run: 'same' }));
  const apart = classOf(results);
  expect(apart.pupils.map(({ rows }) => rows[0].sameAs)).toEqual([['Sma'], ['Sam']]);
  expect(toReteach(apart)).toEqual(['ox 1']);
  const [sam, ...others] = classOf(results, [{ from: 'Sma', to: 'Sam' }]).pupils;
  expect([sam.rows.map(({ ids, sameAs }) => [ids.length, sameAs]), others]).toEqual([
    [[2, []]],
    [],
  ]);
});

test.each([
  [[], ['Sam 1/1 0/1', 'Sam B 1/1']],
  [
    [
      { from: 'Sam B', to: 'Sam' },
      { from: 'Sam', to: 'Samuel' },
    ],
    ['Samuel 1/1 0/1 1/1'],
  ],
  [
    [
      { from: 'Sam', to: 'Sam B' },
      { from: 'Sam B', to: 'Sam' },
    ],
    ['Sam 1/1 0/1 1/1'],
  ],
  [[{ from: 'Sam', to: 'SAM' }], ['SAM 1/1 0/1', 'Sam B 1/1']],
  [
    [{ to: 'Zoe' }, { from: 'Zoe', to: 'Zoë' }],
    ['Sam 1/1 0/1', 'Sam B 1/1', 'Zoë'],
  ],
])('corrections apply in order: %j', (corrections, expected) => {
  const results = [result(1, 'Sam', 'ox'), result(2, 'sam ', 'ox!'), result(3, 'Sam B', 'ox')];
  expect(scores(classOf(results, corrections))).toEqual(expected);
});

test('an assignment for one pupil is missing for nobody else, and a retest on the same day is numbered', () => {
  const retest = { assignment: { id: 'again', date: '2026-09-01' } };
  const results = [result(1, 'Ana', 'ox'), result(1, 'Ben', 'ox'), result(1, 'Ana', 'ox', retest)];
  const sheets = sheetsOf(
    results,
    [['again', { classId: 'first', order: 1, pupil: 'Ana' }]],
    new Map(),
  );
  expect(sheets.map(({ title }) => title)).toEqual(['Week 1', 'Week 1 (2)']);
  expect(registerOf(sheets, [], 'en').pupils.flatMap(({ missing }) => missing)).toEqual([]);
});
