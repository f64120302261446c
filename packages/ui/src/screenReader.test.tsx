import { virtual } from '@guidepup/virtual-screen-reader';
import { render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { Hangman } from './index.ts';

afterEach(() => virtual.stop());

async function heard(action) {
  await virtual.clearSpokenPhraseLog();
  await action();
  return virtual.spokenPhraseLog();
}
const typed = (keys) => heard(() => user.keyboard(keys));

test('a whole round can be played by ear', async () => {
  render(<Hangman word={{ word: 'cat', hint: 'It purrs' }} words={['ice cream']} lives={3} />);
  await virtual.start({ container: document.body });

  const tour = await heard(async () => {
    for (let step = 0; step < 4; step++) await virtual.next();
  });
  expect(tour).toContain('image, A stick figure on a gallows: 0 of 3 parts drawn.');
  expect(tour).toContain('image, 3 letters: blank blank blank');

  await user.tab();
  expect(await typed('{Enter}')).toEqual([
    'polite: A is in the word once. 3 letters: blank A blank. 3 guesses left',
  ]);
  expect(await typed('b')).toEqual([
    'polite: B is not in the word. 3 letters: blank A blank. 2 guesses left',
  ]);
  expect(await typed('b')).toEqual([
    'polite: You already tried B. 3 letters: blank A blank. 2 guesses left',
  ]);
  expect((await typed('{ArrowRight}')).join()).toContain('button, B, wrong');
  expect((await typed('{ArrowLeft}')).join()).toContain('button, A, right');

  await user.tab();
  expect(await typed('{Enter}')).toEqual(['polite: It purrs']);
  await user.keyboard('c');
  expect(await typed('t')).toEqual(['polite: You won! The word was cat']);
  expect(screen.getByRole('button', { name: 'Hint' })).toHaveFocus();

  for (let step = 0; step < 4; step++) await user.tab();
  expect((await typed('{Enter}')).filter((phrase) => phrase.startsWith('polite: Pick'))).toEqual([
    'polite: Pick a letter. 8 letters: blank blank blank space blank blank blank blank blank. 3 guesses left',
  ]);
  expect(screen.getByRole('group')).toHaveFocus();

  await user.keyboard('x');
  expect((await typed('y'))[0]).toMatch(/1 guess left$/);
  expect(await typed('z')).toEqual(['polite: You lost. The word was ice cream']);
  expect(screen.getByRole('group')).toHaveFocus();
});

test('a picture hint is described without its name', async () => {
  render(<Hangman word={{ word: 'otter', hint: '🦦' }} />);
  await virtual.start({ container: document.body });
  screen.getByRole('button', { name: 'Hint' }).focus();
  const said = (await typed('{Enter}')).join();
  expect(said).toContain('Picture hint: an animal.');
  expect(said).not.toContain('🦦');
});

test('the same refusal from the text box is spoken each time', async () => {
  render(<Hangman word="cat" input />);
  await virtual.start({ container: document.body });
  await user.type(screen.getByRole('textbox'), 'ab{Enter}');
  expect(await typed('{Enter}')).toContain('assertive: Enter one letter from the keys.');
});
