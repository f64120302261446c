import { useHangman, useHangmanQuiz, useRemoteHangman } from '@hangman-kit/core';
import { ru } from '@hangman-kit/core/alphabets';
import { fireEvent, render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import * as ui from './index.ts';

const { Hangman, useHangmanControls } = ui;
const button = (name) => screen.getByRole('button', { name });
const status = () => screen.getByRole('status');
const actions = () =>
  [...document.querySelectorAll('.hm-actions button')].map((each) => each.textContent);

describe('a board that is bent', () => {
  const word = { word: 'cat', hint: 'Purrs' };

  test.each([
    [{}, ['Hint', 'Free letter', 'Give up', 'Reset']],
    [{ freeLetters: 0 }, ['Hint', 'Give up', 'Reset']],
    [{ actions: ['giveUp', 'hint', 'next'] }, ['Give up', 'Hint']],
    [{ actions: [], renderActions: (game) => <button>{game.livesLeft}</button> }, ['7']],
  ])('with %j offers %j', (props, offered) => {
    render(<Hangman word={word} {...props} />);
    expect(actions()).toEqual(offered);
  });

  test('keyRows places each key once, and the rest last', async () => {
    const alphabet = { locale: 'en', letters: 'abcdt' };
    const { container } = render(
      <Hangman word="cat" alphabet={alphabet} keyRows={['TC?', 'ca']} />,
    );
    expect([...container.querySelectorAll('.hm-row')].map((row) => row.textContent)).toEqual([
      'TC',
      'A',
      'BD',
    ]);
    await user.tab();
    await user.keyboard('{ArrowRight}{ArrowRight}{Enter}');
    expect(button('A, right')).toHaveFocus();
  });

  test("components replace every key and button, with none of the kit's look", async () => {
    const Mine = (props) => <button className="mine" {...props} data-mine />;
    const { container } = render(<Hangman input components={{ Key: Mine, Button: Mine }} />);
    const others = () => container.querySelectorAll('button:not([data-mine]), .hm-key, .hm-button');
    expect(others()).toHaveLength(0);
    await user.type(screen.getByLabelText('Secret word'), 'a{Enter}');
    expect(others()).toHaveLength(0);
    expect(button('A')).toHaveClass('mine');
    await user.click(button('A'));
    expect(status()).toHaveTextContent('You won!');
  });

  test.each([undefined, []])('loading, with words of %j, says so until they come', (words) => {
    const { rerender } = render(<Hangman words={words} loading />);
    expect(status()).toHaveTextContent('Loading…');
    expect(screen.queryByRole('textbox')).toBeNull();
    rerender(<Hangman words={['cat']} />);
    expect(status()).toHaveTextContent('Pick a letter.');
  });
});

describe('a second press', () => {
  test('of a double click spends no second free letter', async () => {
    render(<Hangman word="cat" freeLetters={2} />);
    await user.dblClick(button('Free letter'));
    expect(screen.getByRole('img', { name: '3 letters: C blank blank' })).toBeVisible();
  });

  test('does not land on a new round, but quick taps on keys all count', () => {
    render(<Hangman word="cat" />);
    for (const [name, detail] of [
      ['Z', 2],
      ['C', 1],
      ['A', 2],
      ['T', 3],
    ])
      fireEvent.click(button(name), { detail });
    expect(status().parentElement).toHaveTextContent(/^You won! The word was cat$/);
  });

  test('of Enter on Give up leaves the answer to be read', async () => {
    render(<Hangman words={['cat']} />);
    button('Give up').focus();
    await user.keyboard('{Enter}{Enter}');
    expect(status()).toHaveTextContent('The word was cat');
  });

  test('of Enter in the text box deals the next word, with a clean box', async () => {
    render(<Hangman words={['a']} input />);
    await user.type(screen.getByRole('textbox'), 'old');
    await user.click(button('A'));
    await user.type(screen.getByRole('textbox'), '{Enter}z');
    expect(status()).toHaveTextContent('Pick a letter.');
    expect(screen.getByRole('textbox')).toHaveValue('z');
  });
});

test('a letter of another alphabet asks for another keyboard', async () => {
  render(<Hangman word="кот" alphabet={ru} typing="document" />);
  await user.keyboard('r');
  expect(status()).toHaveTextContent('No key for R. Switch your keyboard, or tap a letter.');
});

test.each([
  'StatusBanner',
  'MaskedWord',
  'LetterGrid',
  'GuessInput',
  'GallowsSvg',
  'SnowmanSvg',
  'DoorSvg',
])('any game can be spread on %s', (name) => {
  const error = vi.spyOn(console, 'error');
  const Part = ui[name];
  const fields = [];
  function Page() {
    const round = useHangman({ word: { word: 'cat', hint: 'Purrs' } });
    const remote = useRemoteHangman({ view: { ...round, state: null }, send: vi.fn() });
    const game = {
      ...useHangmanQuiz({ words: ['cat'], seconds: 9 }),
      ...remote,
      ...round,
      error: 'x',
    };
    fields.push(...Object.keys(game).map((field) => field.toLowerCase()));
    return <Part {...game} title="Kept" />;
  }
  render(<Page />);
  const attributes = screen.getByTitle('Kept').getAttributeNames();
  expect(attributes.filter((each) => fields.includes(each.toLowerCase()))).toEqual([]);
  expect(error).not.toHaveBeenCalled();
});

test("useHangmanControls takes a site's own props, and keys that come and go", async () => {
  const [ref, onClick] = [createRef(), vi.fn()];
  function Game() {
    const game = useHangman({ word: 'cab' });
    const { getBoardProps, getKeysProps, getKeyProps } = useHangmanControls(game);
    return (
      <section {...getBoardProps({ ref, 'aria-label': 'Mine' })}>
        <div {...getKeysProps()}>
          {[...'CB']
            .filter((letter) => !game.slots.some(({ char }) => char?.toUpperCase() === letter))
            .map((letter) => (
              <button key={letter} {...getKeyProps(letter, { onClick })} />
            ))}
        </div>
        <output>{game.status}</output>
      </section>
    );
  }
  render(<Game />);
  await user.tab();
  await user.keyboard('{Enter}a');
  expect(ref.current).toBe(screen.getByRole('group', { name: 'Mine' }));
  await user.tab();
  await user.keyboard('{Enter}');
  expect([status().textContent, onClick.mock.calls.length]).toEqual(['won', 2]);
});

test("a quiz's announcement has its progress and its score", async () => {
  function Quiz() {
    const controls = useHangmanControls(useHangmanQuiz({ words: ['a'] }), { typing: 'document' });
    return (
      <div {...controls.getBoardProps()}>
        <p {...controls.getStatusProps()}>{controls.announcement}</p>
      </div>
    );
  }
  render(<Quiz />);
  expect(status()).toHaveTextContent('Word 1 of 1. Pick a letter.');
  await user.keyboard('a{Enter}');
  expect(status()).toHaveTextContent('You found 1 of 1.');
});
