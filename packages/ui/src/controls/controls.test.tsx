import { virtual } from '@guidepup/virtual-screen-reader';
import { fireEvent, render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, describe, expect, test } from 'vitest';
import { OwnInterface } from '../../../../.storybook/recipes/OwnInterface.tsx';
import { Hangman } from '../index.ts';

const button = (name) => screen.getByRole('button', { name });
const status = () => screen.getByRole('status');

async function heardAfter(keys) {
  await virtual.clearSpokenPhraseLog();
  await user.keyboard(keys);
  return virtual.spokenPhraseLog();
}

afterEach(() => virtual.stop());

describe.each([
  ['the built-in board', Hangman],
  ['the recipe for your own interface', OwnInterface],
])('%s', (_, Game) => {
  test('speaks each guess once, even the same one again', async () => {
    render(<Game words={['cat']} />);
    await virtual.start({ container: document.body });
    await user.tab();
    const word = '3 letters: blank A blank.';
    expect(await heardAfter('{Enter}')).toEqual([
      `polite: A is in the word once. ${word} 7 guesses left`,
    ]);
    expect(await heardAfter('b')).toEqual([`polite: B is not in the word. ${word} 6 guesses left`]);
    for (let again = 0; again < 3; again++)
      expect(await heardAfter('b')).toEqual([
        `polite: You already tried B. ${word} 6 guesses left`,
      ]);
    expect((await heardAfter('{ArrowRight}')).join()).toContain('button, B, wrong');
    await user.keyboard('c');
    expect(await heardAfter('t')).toEqual(['polite: You won! The word was cat']);
  });

  test('has one tab stop for its keys, which keep focus once used', async () => {
    render(<Game words={['cat']} />);
    await user.tab();
    await user.keyboard('{End}{Enter}{ArrowRight}{ArrowLeft}');
    expect(button('Z, wrong')).toHaveFocus();
    await user.tab();
    expect(document.activeElement).not.toHaveAttribute('data-letter');
    await user.tab({ shift: true });
    expect(button('Z, wrong')).toHaveFocus();
  });

  test('deals on Enter only once the round is over', async () => {
    render(<Game words={['ab']} />);
    await user.click(button('A'));
    await user.keyboard('{Enter}');
    expect(status()).toHaveTextContent('A is in the word');
    await user.keyboard('b{Enter}');
    expect(status()).toHaveTextContent('Pick a letter.');
  });

  test('does not let a stray Enter throw away a round dealt by its button', async () => {
    render(<Game words={['ab']} />);
    await user.click(button('A'));
    await user.click(button('Next word'));
    await user.keyboard('z{Enter}');
    expect(status()).toHaveTextContent('Z is not in the word.');
  });

  test.each([
    { key: 'r', ctrlKey: true },
    { key: 'c', metaKey: true },
    { key: 'd', altKey: true },
    { key: 'в', altKey: true },
    { key: 'c', repeat: true },
    { key: 'c', isComposing: true },
    { key: 'Dead' },
    { key: ' ' },
  ])('leaves %j alone', (press) => {
    render(<Game words={['cat']} />);
    expect(fireEvent.keyDown(screen.getByRole('group'), press)).toBe(true);
    expect(status()).toHaveTextContent('Pick a letter.');
  });

  test('hears only its own keys', async () => {
    render(
      <>
        <Game words={['cat']} />
        <Hangman word="cat" typing="document" />
      </>,
    );
    await user.click(screen.getAllByRole('group')[0]);
    await user.keyboard('c');
    expect(screen.getAllByRole('button', { name: 'C, right' })).toHaveLength(1);
  });
});
