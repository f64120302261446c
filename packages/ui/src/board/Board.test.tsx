import { createGame } from '@hangman-kit/core';
import { cy, el, hu, ja, tr, vi as vietnamese } from '@hangman-kit/core/alphabets';
import { render, screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { Hangman, WholeWord } from '../index.ts';

const button = (name) => screen.getByRole('button', { name });
const answer = (name) => user.click(within(screen.getByRole('dialog')).getByText(name));
const status = () => screen.getByRole('status');
const otter = { word: 'otter', hint: 'It swims', photo: 'otter.png', example: 'An otter dives.' };
const photo = ({ entry }) => entry.photo && <img src={entry.photo} alt="A clue" />;

test('each miss spends a heart', async () => {
  render(<Hangman word="cat" lives={3} />);
  await user.click(button('Z'));
  const hearts = [...document.querySelectorAll('.hm-lives path')];
  expect(hearts.map((heart) => heart.hasAttribute('data-spent'))).toEqual([false, false, true]);
});

test('a round after Reset says that it is a replay, and the next word does not', async () => {
  const onWin = vi.fn();
  render(<Hangman words={['a']} onWin={onWin} />);
  await user.click(button('Give up'));
  await user.click(button('Reset'));
  expect(screen.getByText('Replay')).toBeVisible();
  await user.keyboard('a{Enter}a');
  expect(onWin.mock.calls.map(([view]) => view.isReplay)).toEqual([true, undefined]);
});

describe('renderHint', () => {
  test.each([
    ['on-request', [false, true]],
    ['shown', [true, true]],
    ['none', [false, false]],
  ])('follows the hint mode %s', async (hintMode, shown) => {
    render(<Hangman word={otter} hintMode={hintMode} renderHint={photo} />);
    const before = !!screen.queryByAltText('A clue');
    if (hintMode === 'on-request') await user.click(button('Hint'));
    expect([before, !!screen.queryByAltText('A clue')]).toEqual(shown);
    expect(screen.queryByText('It swims')).toBeNull();
  });

  test('gives way to the text hint where it has nothing', () => {
    render(<Hangman word={{ word: 'ox', hint: 'Moos' }} hintMode="shown" renderHint={photo} />);
    expect(screen.getByText('Moos')).toBeVisible();
  });

  test('needs no text hint, and closes for the next word', async () => {
    const words = ['ox', 'yak'].map((word) => ({ word, photo: `${word}.png` }));
    render(<Hangman words={words} renderHint={photo} />);
    await user.click(button('Hint'));
    expect(screen.getByAltText('A clue')).toBeVisible();
    await user.click(button('Next word'));
    expect(screen.queryByAltText('A clue')).toBeNull();
  });
});

test('the ending card has the answer, the hint and what renderEnd gives', async () => {
  render(<Hangman word={otter} renderEnd={({ entry }) => entry.example} />);
  expect(screen.queryByText(otter.example)).toBeNull();
  await user.click(button('Give up'));
  expect(document.querySelector('.hm-card')).toHaveTextContent(
    'You lost. The word was otterIt swimsAn otter dives.',
  );
});

describe('askFirst', () => {
  test('puts the focus on the safe answer, and takes no guess while it asks', async () => {
    render(<Hangman word="cat" askFirst />);
    await user.click(button('Give up'));
    expect(screen.getByRole('dialog', { name: 'Give up and see the word?' })).toBeVisible();
    expect(button('Keep playing')).toHaveFocus();
    await user.keyboard('z{Escape}c');
    expect(status()).toHaveTextContent(/C is in the word.*7 guesses left/);
    await user.click(button('Give up'));
    await answer('Give up');
    expect(status()).toHaveTextContent('You lost.');
  });

  test.each(['Reset', 'Next word'])('%s asks only if there is play to lose', async (name) => {
    render(<Hangman words={['cat', 'dog']} askFirst />);
    await user.click(button(name));
    expect(screen.queryByRole('dialog')).toBeNull();
    await user.keyboard('z');
    await user.click(button(name));
    expect(status()).toHaveTextContent('6 guesses left');
    await answer(name);
    expect(status()).toHaveTextContent('7 guesses left');
  });

  test('keeps the focus after a click on the board, and hears no guess from outside', async () => {
    render(<Hangman word="cat" askFirst typing="document" />);
    await user.click(button('Give up'));
    await user.click(screen.getByText('Give up and see the word?'));
    expect(button('Keep playing')).toHaveFocus();
    await user.click(document.body);
    await user.keyboard('z');
    expect(status()).toHaveTextContent('7 guesses left');
  });

  test('drops its question when the round changes under it', async () => {
    const { rerender } = render(<Hangman state={createGame('cat')} askFirst />);
    await user.click(button('Give up'));
    rerender(<Hangman state={createGame('otter')} askFirst />);
    expect(screen.queryByRole('dialog')).toBeNull();
  });
});

describe('the whole word', () => {
  test('of the wrong length is doubted once, and a wrong one is shown as typed', async () => {
    render(<Hangman word="cafe" wholeWord={WholeWord} />);
    await user.click(button('Whole word'));
    await user.keyboard('thé{Enter}');
    expect(screen.getByRole('alert')).toHaveTextContent(
      'Letters in your guess: 3. In the word: 4.',
    );
    await user.keyboard('{Enter}');
    expect(status()).toHaveTextContent(/THÉ is not the word.*6 guesses left/);
  });

  test('with a character that is on no key says so, and costs nothing', async () => {
    render(<Hangman word="たまねぎ" alphabet={ja} input />);
    await user.type(screen.getByRole('textbox'), '玉ねぎ');
    await user.click(button('Guess the whole word'));
    expect(status()).toHaveTextContent(/No key for 玉.*7 guesses left/);
  });
});

test('a language that needs an input method has a text box, unless the site says no', () => {
  const { rerender } = render(<Hangman word="đào" alphabet={vietnamese} />);
  expect(screen.getByRole('textbox')).toBeVisible();
  rerender(<Hangman word="đào" alphabet={vietnamese} input={false} />);
  expect(screen.queryByRole('textbox')).toBeNull();
});

test('focus stays in the text box through an ending and into the next word', async () => {
  render(<Hangman words={['a']} input />);
  await user.type(screen.getByRole('textbox'), 'a{Enter}');
  expect(status()).toHaveTextContent('You won!');
  await user.keyboard('{Enter}');
  expect(status()).toHaveTextContent('Pick a letter.');
  expect(screen.getByRole('textbox')).toHaveFocus();
});

test.each([
  [cy, 'ch abc dd', ['CH', 'A', 'B', 'C', 'DD']],
  [hu, 's sz z dzs', ['S', 'SZ', 'Z', 'DZS']],
])('keyRows places digraphs', (alphabet, row, keys) => {
  render(<Hangman word="abba" alphabet={alphabet} keyRows={[row]} />);
  expect([...document.querySelector('.hm-row').children].map((key) => key.textContent)).toEqual(
    keys,
  );
});

test("a site's own key is given a ref, which does not displace one of its own", () => {
  const [given, own] = [[], []];
  function Taking({ ref, ...props }) {
    given.push(ref);
    return <button ref={ref} {...props} />;
  }
  const Spreading = (props) => <button ref={(node) => void own.push(node)} {...props} />;
  render(<Hangman word="a" components={{ Key: Taking, Button: Spreading }} actions={['giveUp']} />);
  expect([given[0].current, own[0]]).toEqual([button('A'), button('Give up')]);
});

test.each([
  ['Otter', undefined, 'oz', 'o', 'z is not in the word.'],
  ['γάτα', el, 'αω', 'άα', 'ω is not in the word.'],
  ['ISIRGAN', tr, 'ıi', 'ıı', 'i is not in the word.'],
])(
  'lowerCase shows %s, its keys and its news in lower case',
  async (word, alphabet, keys, found, news) => {
    render(<Hangman word={word} alphabet={alphabet} lowerCase />);
    for (const key of keys) await user.click(button(key));
    expect(document.querySelector('.hm-word').textContent).toBe(found);
    expect(status()).toHaveTextContent(news);
    expect(screen.getByRole('toolbar').textContent).not.toMatch(/\p{Lu}/u);
    expect(screen.getByText('Wrong:').nextSibling.textContent).toBe(keys.at(-1));
  },
);

test('a site can hold the hint open or shut, and hears when the player asks', async () => {
  const onHintToggle = vi.fn();
  const { rerender } = render(<Hangman word={otter} hintOpen onHintToggle={onHintToggle} />);
  await user.click(button('Hint'));
  expect(screen.getByText('It swims')).toBeVisible();
  rerender(<Hangman word={otter} hintOpen={false} onHintToggle={onHintToggle} />);
  await user.click(button('Hint'));
  expect(screen.queryByText('It swims')).toBeNull();
  rerender(<Hangman word={otter} hintOpen onHintToggle={onHintToggle} />);
  await user.click(button('Reset'));
  expect(onHintToggle.mock.calls).toEqual([[false], [true], [false]]);
});
