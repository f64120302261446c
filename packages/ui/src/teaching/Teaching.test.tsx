import { virtual } from '@guidepup/virtual-screen-reader';
import { useHangmanQuiz } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { fakeSpeech } from '../fixtures/fakeSpeech.ts';
import { Hangman, HangmanQuiz, useHangmanControls } from '../index.ts';

const button = (name) => screen.getByRole('button', { name });
const status = () => screen.getByRole('status');
const box = () => screen.getByRole('textbox', { name: 'Your spelling' });
const tap = (...names) => names.forEach((name) => fireEvent.click(button(name)));

afterEach(async () => {
  await virtual.stop();
  cleanup();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('a word is found, covered, misspelt and practised by keyboard alone', async () => {
  const onResult = vi.fn();
  const words = [{ word: 'friend', hint: 'A friend in need' }];
  const { container } = render(<HangmanQuiz words={words} spelling="after" onResult={onResult} />);
  await user.click(button('F'));
  await user.keyboard('reind');
  expect(button('Spell it')).toHaveAttribute('data-primary');
  await user.keyboard('{Enter}');
  expect(status()).toHaveTextContent('Word 1 of 1. Spell the word.');
  expect(container.innerHTML).not.toMatch(/friend/i);
  expect(container).toHaveTextContent('A ___ in need');
  expect(onResult).not.toHaveBeenCalled();

  await user.keyboard('{Enter}');
  expect(screen.getByRole('alert')).toHaveTextContent('Enter the whole word.');
  await user.keyboard('freind{Enter}');
  expect(status()).toHaveTextContent('Not quite. The word was friend');
  expect(onResult.mock.calls).toMatchObject([[{ spelling: { typed: 'freind', isRight: false } }]]);
  const texts = (tag) => [...container.querySelectorAll(tag)].map(({ textContent }) => textContent);
  expect([texts('del'), texts('ins')]).toEqual([
    ['e', 'i'],
    ['i', 'e'],
  ]);

  await user.keyboard('{Enter}');
  expect(status()).toHaveTextContent('You got 0 of 1 right.');
  expect(screen.getByRole('row')).toHaveTextContent('friend✗ Found · Misspeltfreind');
  await user.click(button('Practise the missed words'));
  await user.keyboard('friend{Enter}friend{Enter}');
  expect(status()).toHaveTextContent('Well spelt!');
});

test('a wrong attempt is spoken, letter by letter', async () => {
  render(<HangmanQuiz words={['every']} spelling="only" />);
  await virtual.start({ container: document.body });
  await user.type(box(), 'avryy{Enter}');
  expect(await virtual.spokenPhraseLog()).toEqual(
    expect.arrayContaining([
      'polite: Not quite. The word was every',
      expect.stringContaining('Your spelling: E and not A, V, E and not R, R and not Y, Y.'),
    ]),
  );
});

test('the box takes no help from a phone', () => {
  render(<HangmanQuiz words={['ox']} spelling="only" />);
  const wanted = {
    inputmode: 'none',
    autocorrect: 'off',
    autocomplete: 'off',
    spellcheck: 'false',
  };
  for (const [name, value] of Object.entries(wanted)) expect(box()).toHaveAttribute(name, value);
});

test.each([
  ['es', 'árbol', ['A', 'á', 'R', 'B', 'O', 'X', 'Delete a letter', 'L']],
  ['cy', 'llŵ', ['LL', 'W', 'ŵ']],
  ['el', 'όσος', ['Ο', 'ό', 'Σ', 'Ο', 'Σ']],
  ['en', 'I’m', ['I', "'", 'M']],
  ['he', 'ים', ['י', 'מ', 'ם']],
  ['hi', 'माँ', ['म', '◌ा', '◌ँ']],
  ['ja', 'ガー', ['か', 'が', 'ガ', 'ー']],
  ['ko', '개', ['ㄱ', 'ㅏ', 'ㅣ']],
  ['vi', 'hổ', ['H', 'Ô', 'ổ']],
])('%s: %s is tapped, with its accents', (language, word, taps) => {
  render(<HangmanQuiz words={[word]} alphabet={alphabets[language]} spelling="only" accents />);
  tap(...taps, 'Check');
  expect(status()).toHaveTextContent('Well spelt!');
});

test('a quick second tap types a double letter, and taps and typing share the caret', async () => {
  render(<HangmanQuiz words={['eels']} spelling="only" />);
  await user.dblClick(button('E'));
  button('E').focus();
  await user.keyboard('s');
  box().setSelectionRange(2, 2);
  tap('L');
  expect(box()).toHaveValue('eels');
});

test('the Enter that ends a composition checks nothing', () => {
  render(<HangmanQuiz words={['ねこ']} alphabet={alphabets.ja} spelling="only" />);
  fireEvent.input(box(), { target: { value: 'ねこ' } });
  fireEvent.keyDown(box(), { key: 'Enter', isComposing: true });
  fireEvent.keyDown(box(), { key: 'Enter' });
  expect(status()).toHaveTextContent('Well spelt!');
});

test('an attempt is marked against the nearest right spelling', async () => {
  const { container } = render(
    <HangmanQuiz words={['coche']} spelling="only" details={() => ({ accept: ['carro'] })} />,
  );
  await user.type(box(), 'caro{Enter}');
  expect(container).toHaveTextContent('Your spelling: C, A, R, missed R, O.');
});

test('Give up asks first, and keeps what was typed', async () => {
  render(<HangmanQuiz words={['ox']} spelling="only" askFirst />);
  tap('O', 'Give up', 'Keep playing');
  expect(box()).toHaveValue('o');
});

test.each([
  ['before', [true, true, true]],
  ['after', [false, true, true]],
])('hear=%s, in the round, at its end and while covered', (hear, offered) => {
  const { said } = fakeSpeech([{ lang: 'en' }]);
  render(<HangmanQuiz words={['a']} spelling="after" hear={hear} />);
  const seen = [[], ['A'], ['Spell it']].map((taps) => {
    tap(...taps);
    return !!screen.queryByRole('button', { name: 'Hear it' });
  });
  expect(seen).toEqual(offered);
  tap('Hear it');
  expect(said).toMatchObject([{ text: 'a' }]);
});

test.each([
  ['es', false],
  ['en', true],
])('a Spanish dictation, on a device with a voice for %s', (lang, isHintShown) => {
  fakeSpeech([{ lang }]);
  const words = [{ word: 'sol', hint: 'It shines' }, 'mar'];
  render(
    <HangmanQuiz
      words={words}
      alphabet={alphabets.es}
      spelling="only"
      hear="before"
      hintMode="none"
    />,
  );
  expect([/no voice/, 'It shines'].map((text) => !!screen.queryByText(text))).toEqual([
    isHintShown,
    isHintShown,
  ]);
  tap('Give up', 'Next word');
  expect(!!screen.queryByText(/has no hint/)).toBe(isHintShown);
});

test('a server renders a test without its word', () => {
  const html = renderToString(
    <HangmanQuiz words={['zebu']} spelling="only" hear="before" accents />,
  );
  expect([html.includes('Spell the word.'), /zebu/i.test(html)]).toEqual([true, false]);
});

test('a plain game shows details around its blanks', () => {
  render(
    <Hangman
      word={{ word: 'ox', article: 'an' }}
      details={({ article }) => ({ before: article, after: 'pulls' })}
    />,
  );
  expect(screen.getByRole('img', { name: 'an, 2 letters: blank blank, pulls' })).toHaveTextContent(
    'anpulls',
  );
});

test('an interface of one’s own is told to spell, and how it went', () => {
  function Own() {
    const quiz = useHangmanQuiz({ words: ['ox'], spelling: 'only' });
    return (
      <button onClick={() => quiz.spell('oks')}>{useHangmanControls(quiz).announcement}</button>
    );
  }
  render(<Own />);
  tap('Word 1 of 1. Spell the word.');
  expect(button('Not quite. The word was ox')).toBeVisible();
});

test('a letter from another keyboard costs no attempt', () => {
  render(<HangmanQuiz words={['ねこ']} alphabet={alphabets.ja} spelling="only" />);
  fireEvent.input(box(), { target: { value: '猫' } });
  tap('Check');
  expect(screen.getByRole('alert')).toHaveTextContent('No key for 猫.');
  tap('Delete a letter', 'ね', 'こ', 'Check');
  expect(status()).toHaveTextContent('Well spelt!');
});

test.each([
  [['O', 'X'], 'Well spelt!'],
  [[], 'Time is up.'],
])('when time runs out on %j, what is in the box is marked', (taps, verdict) => {
  vi.useFakeTimers();
  render(<HangmanQuiz words={['ox']} spelling="only" seconds={3} />);
  tap(...taps);
  for (let step = 0; step < 70; step++) act(() => vi.advanceTimersByTime(50));
  expect(status()).toHaveTextContent(verdict);
});

test('a click on a key brings typing to that game, from wherever it was', async () => {
  render(
    <>
      <input aria-label="Search" />
      <HangmanQuiz words={['cat']} spelling="only" />
    </>,
  );
  await user.click(screen.getByRole('textbox', { name: 'Search' }));
  await user.click(button('C'));
  await user.keyboard('at{Enter}');
  expect(status()).toHaveTextContent('Well spelt!');
});

test('a gap in the list is passed over where accents count too', () => {
  render(<HangmanQuiz words={[null, 'ox']} spelling="only" accents />);
  tap('O', 'X', 'Check');
  expect(status()).toHaveTextContent('Well spelt!');
});
