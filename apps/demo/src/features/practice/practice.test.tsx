import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../../data/backup.ts';
import { claimRun, makeOwner, nameLearner, noteMiss } from '../../data/keptWords.ts';
import { learners } from '../../data/learners.ts';
import { nextBatch } from './nextBatch.ts';
import { afterPractice } from './schedule.ts';
import { stageOf } from './stageOf.ts';

const list = { title: 'Week 3', language: 'en' };
const miss = (run, ...words) => words.forEach((word) => noteMiss({ word }, list, run));
const piles = () =>
  learners
    .all()
    .map(([, { name, words }]) => `${name}:${words.map(({ entry }) => entry.word).sort()}`)
    .sort();
const clear = () => learners.all().forEach(([id]) => learners.set(id, undefined));
const noonOn = (date) => new Date(`${date}T12:00`).getTime();

beforeEach(() => {
  clear();
  vi.setSystemTime(new Date('2026-03-14T23:50'));
});
afterEach(() => vi.useRealTimers());

test('a missed word is due the next day, and is known after a few right ones', () => {
  miss('a', 'said');
  const learner = learners.get('a');
  expect([
    nextBatch(learner, '2026-03-14').length,
    nextBatch(learner, '2026-03-15').length,
  ]).toEqual([0, 1]);

  let [word] = learner.words;
  const course = [stageOf(word)];
  while (course.length < 9 && stageOf(word) !== 'stageKnown') {
    word = afterPractice(word, true, noonOn(word.due));
    course.push(word.memory.interval);
  }
  expect(course).toEqual(['stageNew', 3, 8, 22]);
  const lapsed = afterPractice(word, false, noonOn('2026-07-01'));
  expect([lapsed.due, stageOf(lapsed)]).toEqual(['2026-07-02', 'stageLearning']);
});

test('a clock that was set back still gives a later day', () => {
  miss('a', 'said');
  expect(
    afterPractice(learners.get('a').words[0], true, noonOn('2026-01-01')).due > '2026-01-01',
  ).toBe(true);
});

test('a batch has at most ten words, of one language', () => {
  noteMiss({ word: 'sol' }, { ...list, language: 'es' }, 'a');
  miss('a', ...'abcdefghijkl');
  const learner = learners.get('a');
  expect(nextBatch(learner, '2027-01-01').map(({ entry }) => entry.word)).toEqual(['sol']);
  expect(nextBatch({ words: learner.words.slice(1) }, '2027-01-01')).toHaveLength(10);
});

test('each play’s words stay apart, until they are handed in under one name', () => {
  miss('a', 'said');
  miss('b', 'could');
  miss('c', 'Said', 'money');
  expect(piles()).toEqual([':Said,money', ':could', ':said']);
  claimRun('a', 'Ana');
  claimRun('b', 'Ben');
  claimRun('c', 'ana ');
  expect(piles()).toEqual(['Ana:Said,money', 'Ben:could']);
});

test('a name that is mended at Hand in takes the words along, but the next pupil’s does not', () => {
  miss('a', 'said');
  claimRun('a', 'Ama');
  claimRun('a', 'Ana', 'Ama');
  claimRun('a', 'The next pupil');
  expect(piles()).toEqual(['Ana:said']);
});

test('an owner gets every word, until someone else hands in', () => {
  miss('a', 'said');
  miss('b', 'could');
  makeOwner(nameLearner('a', 'Ana'));
  miss('c', 'money');
  expect(piles()).toEqual(['Ana:could,money,said']);
  claimRun('c', 'Ben');
  miss('d', 'house');
  expect(piles()).toEqual([':house', 'Ana:could,said', 'Ben:money']);
});

test('the words travel in a backup, once, and do not take a shared device over', async () => {
  miss('a', 'said');
  makeOwner(nameLearner('a', 'Ana'));
  const text = await exportBackup();
  const restore = () => importBackup({ size: 1, text: async () => text });
  clear();
  miss('b', 'could');
  await restore();
  await restore();
  miss('c', 'money');
  expect(piles()).toEqual([':could', ':money', 'Ana:said']);
});
