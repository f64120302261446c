import { expect, test } from 'vitest';
import { assign, assignments, currentAssignment, deleteList, saveList } from './assignments.ts';
import { idFromWords } from './assignmentSchema.ts';
import { lists } from './lists.ts';
import { NEW_LIST } from './listSchema.ts';

const listOf = (words, rest = {}) => ({
  ...NEW_LIST,
  title: 'Week 1',
  language: 'en',
  words: words.split(' ').map((word) => ({ word })),
  ...rest,
});
const current = (id, classId) => currentAssignment(assignments.all(), id, lists.get(id), classId);

test.each([
  ['a typo', listOf('said friend could'), true],
  ['a rule and the title', listOf('said freind could', { lives: 3, title: 'One' }), true],
  ['the activity', listOf('said freind could', { spelling: 'only' }), false],
  ['the language', listOf('said freind could', { language: 'de' }), false],
  ['the words', listOf('ox yak emu'), false],
])('changing %s keeps the assignment or not', (id, changed, isKept) => {
  saveList(id, listOf('said freind could'));
  const [before] = current(id);
  saveList(id, changed);
  expect(current(id)[0] === before).toBe(isKept);
});

test('each class has its own assignment, and a retest leaves the other class’s alone', () => {
  saveList('a', listOf('ox'), { classId: '5A' });
  assign('a', { classId: '5B' });
  const [[ofA], [ofB]] = [current('a', '5A'), current('a', '5B')];
  assign('a', { classId: '5A' });
  expect(new Set([ofA, ofB, current('a', '5A')[0]]).size).toBe(3);
  expect(current('a', '5B')[0]).toBe(ofB);
});

test('an assignment keeps its words when its list is given next week’s, and not when it is deleted', () => {
  saveList('b', listOf('ox yak'));
  const [first] = current('b');
  saveList('b', listOf('emu hen'));
  const [second] = current('b');
  deleteList('b');
  expect([first, second].map((id) => assignments.get(id).copy)).toEqual([
    listOf('ox yak'),
    undefined,
  ]);
});

test('an earlier release’s list keeps the table of its old links, through a mend', () => {
  lists.set('c', listOf('said freind'));
  saveList('c', listOf('said friend'));
  expect(current('c')[0]).toBe(idFromWords({ language: 'en', words: ['freind', 'said'] }));
});
