import { createGame, hangmanReducer } from '@hangman-kit/core';
import * as alphabets from '@hangman-kit/core/alphabets';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { createRef, StrictMode, useLayoutEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { Hangman, SnowmanSvg } from './index.ts';
import { en } from './messages/index.ts';

const button = (name) => screen.getByRole('button', { name });
const status = () => screen.getByRole('status');
const slots = (root = document) =>
  [...root.querySelectorAll('.hm-slot')].map((slot) => slot.textContent || '_').join('');

describe('a round', () => {
  test('is won by tapping, with one callback under StrictMode', async () => {
    const onWin = vi.fn();
    render(<Hangman word="noon" onWin={onWin} />, { wrapper: StrictMode });
    await user.click(button('O'));
    expect(status()).toHaveTextContent('O is in the word 2 times.');
    await user.click(button('N'));
    expect(status()).toHaveTextContent('You won! The word was noon');
    expect(onWin).toHaveBeenCalledOnce();
  });

  test('says that a letter was already tried, at no cost', async () => {
    render(<Hangman word="cat" typing="document" />);
    await user.keyboard('zzzzzz');
    expect(status()).toHaveTextContent(/You already tried Z.*6 guesses left/);
    expect(screen.getByText('Wrong:').parentElement).toHaveTextContent('Wrong: Z');
  });

  test('marks the missed letters after a loss, and Reset enables every key', async () => {
    render(<Hangman word="cat" />);
    await user.click(button('Free letter'));
    expect(button('Free letter')).toHaveAttribute('aria-disabled', 'true');
    await user.click(button('Give up'));
    expect(screen.getByRole('img', { name: '3 letters: C missed A missed T' })).toBeVisible();
    await user.click(button('Reset'));
    expect(document.querySelectorAll('.hm-key[aria-disabled=false]')).toHaveLength(26);
  });

  test('keeps hidden letters and an unasked hint out of the page', async () => {
    const page = (word) =>
      renderToString(<Hangman word={{ word, hint: `Not ${word}` }} mask="-" />);
    expect(page('cat')).toBe(page('dog'));
    render(<Hangman word={{ word: 'cat', hint: '<b>Purrs</b>' }} mask="-" />);
    await user.click(button('Hint'));
    expect(screen.getByText('<b>Purrs</b>')).toBeVisible();
    expect(slots()).toBe('---');
  });

  test.each([
    ['tr', 'izmir', 'İZMİR'],
    ['de', 'schießen', 'SCHIEßEN'],
    ['el', 'κλωστή', 'ΚΛΩΣΤΗ'],
  ])('in %s, %s is shown as %s', async (language, word, shown) => {
    render(<Hangman word={word} alphabet={alphabets[language]} />);
    await user.click(button('Give up'));
    expect(slots()).toBe(shown);
  });

  test.each([
    [{ words: [] }, en.emptyList],
    [{ words: ['1984'] }, en.emptyList],
    [{ word: 'привет' }, en.nothingToGuess],
    [{ word: 'a'.repeat(201) }, en.tooLong],
  ])('unplayable input %# is explained', (props, message) => {
    render(<Hangman {...props} />);
    expect(status()).toHaveTextContent(message);
  });

  test('with another picture, nothing mentions hanging', async () => {
    const { container } = render(<Hangman word="cat" picture={SnowmanSvg} />);
    await user.click(button('Give up'));
    expect(container.innerHTML).not.toMatch(/hang|gallows/i);
  });
});

describe('the keyboard', () => {
  test('Tab, Enter, then typing: focus stays and both count', async () => {
    render(<Hangman words={['crab']} />);
    await user.tab();
    await user.keyboard('{Enter}b{Enter}');
    expect(button('A, right')).toHaveFocus();
    expect(slots()).toBe('__AB');
  });

  test('Enter deals the next word only once the round is over', async () => {
    render(<Hangman words={['ab', 'ba']} />);
    await user.click(button('Next word'));
    await user.keyboard('a{Enter}');
    expect(slots()).toContain('A');
    await user.keyboard('b{Enter}');
    expect(slots()).toBe('__');
  });

  test('Enter on a spent key deals the next word too', async () => {
    render(<Hangman words={['ab', 'ba']} />);
    await user.click(button('A'));
    await user.keyboard('b{Enter}');
    expect(slots()).toBe('__');
  });

  test('focus stays in the game when its button leaves', async () => {
    const { rerender } = render(<Hangman word={{ word: 'cat', hint: 'Purrs' }} />);
    await user.click(button('Hint'));
    rerender(<Hangman word="dog" />);
    await user.keyboard('d');
    expect(slots()).toBe('D__');
  });

  test('a key is heard as soon as the board is in the page', () => {
    function Page() {
      useLayoutEffect(
        () =>
          void document.body.dispatchEvent(
            new KeyboardEvent('keydown', { key: 'c', bubbles: true }),
          ),
        [],
      );
      return <Hangman word="cat" typing="document" />;
    }
    render(<Page />);
    expect(slots()).toBe('C__');
  });

  test('a dead key or AltGr makes one guess', () => {
    const onGuess = vi.fn();
    render(<Hangman word="łań" alphabet={alphabets.pl} typing="document" onGuess={onGuess} />);
    for (const press of [{ key: 'Dead' }, { key: 'ń' }, { key: 'ł', ctrlKey: true, altKey: true }])
      fireEvent.keyDown(document.body, press);
    expect([slots(), onGuess.mock.calls.length]).toEqual(['Ł_Ń', 2]);
  });

  test('a comment box beside two games gets its text, and a board hears only its own keys', async () => {
    render(
      <>
        <Hangman word="cat" />
        <Hangman word="act" typing="document" />
        <textarea aria-label="Comment" />
      </>,
    );
    await user.type(screen.getByLabelText('Comment'), 'cat');
    expect(screen.getByLabelText('Comment')).toHaveValue('cat');
    expect(slots()).toBe('______');
    await user.click(screen.getAllByRole('group')[0]);
    await user.keyboard('c');
    expect(slots()).toBe('C_____');
  });

  test.each(['focus', 'none'])('typing="%s" ignores the rest of the page', async (typing) => {
    render(<Hangman word="cat" typing={typing} />);
    await user.keyboard('c');
    expect(slots()).toBe('___');
  });
});

describe('the guess box', () => {
  test.each(['ab', ' ', '!', '7'])('%j costs nothing and says what to enter', async (guess) => {
    render(<Hangman word="cat" input />);
    await user.type(screen.getByRole('textbox'), `${guess}{Enter}`);
    expect(screen.getByRole('alert')).toHaveTextContent('Enter one letter');
    expect(status()).toHaveTextContent('7 guesses left');
  });

  test('the whole word takes its own button', async () => {
    render(<Hangman word="cat" input />);
    await user.type(screen.getByRole('textbox'), 'cat{Enter}');
    expect(slots()).toBe('___');
    await user.click(button('Guess the whole word'));
    expect(status()).toHaveTextContent('You won!');
  });

  test('an input method guesses only when the character is complete', () => {
    render(<Hangman word="año" alphabet={alphabets.es} input typing="document" />);
    const box = screen.getByRole('textbox');
    fireEvent.keyDown(box, { key: 'Unidentified', keyCode: 229 });
    fireEvent.change(box, { target: { value: 'n' } });
    fireEvent.keyDown(box, { key: 'Enter', isComposing: true });
    fireEvent.change(box, { target: { value: 'n\u0303' } });
    fireEvent.keyDown(box, { key: 'Enter', keyCode: 229 });
    expect(slots()).toBe('___');
    fireEvent.keyDown(box, { key: 'Enter' });
    expect(status()).toHaveTextContent(
      'Ñ is in the word once. 3 letters: blank Ñ blank. 7 guesses left',
    );
  });
});

describe('a secret word', () => {
  test('is typed unaided, played, and asked for again, and focus follows', async () => {
    render(<Hangman />, { wrapper: StrictMode });
    const box = screen.getByLabelText('Secret word');
    expect(
      Object.fromEntries([...box.attributes].map(({ name, value }) => [name, value])),
    ).toMatchObject({
      type: 'text',
      autocomplete: 'off',
      autocorrect: 'off',
      autocapitalize: 'off',
      spellcheck: 'false',
    });
    await user.type(box, 'teh{Enter}');
    await user.keyboard('the');
    expect(status()).toHaveTextContent('You won! The word was teh');
    await user.click(button('Next word'));
    expect(screen.getByLabelText('Secret word')).toHaveFocus();
    expect(screen.getByLabelText('Secret word')).toHaveValue('');
  });

  test('is refused with the reason, or warned about', async () => {
    render(<Hangman />);
    await user.type(screen.getByLabelText('Secret word'), 'кот{Enter}');
    expect(screen.getByRole('alert')).toHaveTextContent(en.nothingToGuess);
    await user.keyboard('a');
    expect(screen.getByRole('alert')).toHaveTextContent('No key for к о т');
  });
});

describe('as a guest', () => {
  test('two random games hydrate with no warning and no shared id', async () => {
    const error = vi.spyOn(console, 'error');
    const game = <Hangman words={['ant', 'bees', 'camel']} input />;
    const page = (
      <StrictMode>
        {game}
        {game}
      </StrictMode>
    );
    const host = document.body.appendChild(document.createElement('div'));
    host.innerHTML = renderToString(page);
    const root = await act(() => hydrateRoot(host, page, { onRecoverableError: error }));
    expect(host.querySelectorAll('[data-status=playing]')).toHaveLength(2);
    expect(new Set([...host.querySelectorAll('[id]')].map(({ id }) => id)).size).toBe(2);
    expect(error).not.toHaveBeenCalled();
    act(() => root.unmount());
    host.remove();
  });

  test('a seeded game renders its round on the server', () => {
    expect(renderToString(<Hangman words={['ant', 'bee']} seed={1} />)).toContain(
      '3 letters: blank blank blank',
    );
  });

  test('a saved round keeps its guesses', () => {
    const saved = hangmanReducer(createGame('cat'), { type: 'guess', letter: 'a' });
    render(<Hangman words={['cat', 'horse']} restore={() => saved} />, { wrapper: StrictMode });
    expect(slots()).toBe('_A_');
  });

  test("it never submits a host's form, or adds to it", async () => {
    const onSubmit = vi.fn((event) => event.preventDefault());
    render(
      <form aria-label="Host" onSubmit={onSubmit}>
        <Hangman input />
        <button>Send</button>
      </form>,
    );
    await user.type(screen.getByLabelText('Secret word'), 'cat{Enter}');
    await user.type(screen.getByRole('textbox'), 'a{Enter}');
    expect([...new FormData(screen.getByRole('form'))]).toEqual([]);
    for (const each of within(screen.getByRole('group')).getAllByRole('button'))
      await user.click(each);
    expect(onSubmit).not.toHaveBeenCalled();
  });

  test('ref, class and handlers reach the root', async () => {
    const [ref, onKeyDown] = [createRef(), vi.fn()];
    render(<Hangman word="cat" ref={ref} className="mine" id="game" onKeyDown={onKeyDown} />);
    act(() => ref.current.focus());
    await user.keyboard('c');
    expect([ref.current.className, ref.current.id, slots()]).toEqual([
      'hm-board mine',
      'game',
      'C__',
    ]);
    expect(onKeyDown).toHaveBeenCalledOnce();
  });

  test('an undefined message falls back to English', async () => {
    render(<Hangman word="cat" messages={{ miss: undefined }} />);
    await user.click(button('Z'));
    expect(status()).toHaveTextContent('Z is not in the word.');
  });

  test('every text comes from messages', async () => {
    const messages = Object.fromEntries(
      Object.entries(en).map(([name, text]) => [
        name,
        name === 'locale' ? text : typeof text === 'string' ? '§' : () => '§',
      ]),
    );
    const { container } = render(<Hangman input messages={messages} />);
    const words = () =>
      [
        container.textContent,
        ...[...container.querySelectorAll('*')].flatMap((each) => [
          each.ariaLabel,
          each.placeholder,
        ]),
      ]
        .join()
        .match(/[a-z]+/g);
    await user.type(screen.getAllByRole('textbox')[0], '1{Enter}');
    expect(words()).toBeNull();
    await user.keyboard('AB{Enter}az');
    expect(words()).toBeNull();
    await user.keyboard('b');
    expect(words()).toBeNull();
  });

  test("a browser's translator leaves keys and slots alone, and the game goes on", async () => {
    const { container } = render(<Hangman words={['cat']} typing="document" />);
    const translate = () => {
      for (const element of container.querySelectorAll(
        ':not([translate=no], [translate=no] *, font)',
      )) {
        for (const node of [...element.childNodes].filter(
          ({ nodeType }) => nodeType === Node.TEXT_NODE,
        )) {
          node.replaceWith(
            Object.assign(document.createElement('font'), { textContent: 'traduit' }),
          );
        }
      }
    };
    for (const key of 'zcxat') {
      translate();
      await user.keyboard(key);
    }
    expect(status()).toHaveTextContent('You won!');
    translate();
    expect([slots(), button('B').textContent]).toEqual(['CAT', 'B']);
    await user.click(button('Z, wrong').closest('.hm-board').querySelector('[data-primary]'));
    expect(status()).toHaveTextContent('Pick a letter.');
  });
});
