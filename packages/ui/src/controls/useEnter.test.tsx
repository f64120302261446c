import { createGame, hangmanReducer } from '@hangman-kit/core';
import { render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Hangman, WholeWord } from '../index.ts';

const status = () => screen.getByRole('status');

test.each([
  ['a recording', 'audio', { controls: true, tabIndex: -1 }],
  ['a video', 'video', { controls: true, tabIndex: -1 }],
  ['a role of button', 'span', { role: 'button', tabIndex: -1 }],
  ['a link', 'a', { href: '#word' }],
  ['a button', 'button', {}],
])('at the end of a round, Enter on %s is its own', async (_, Control, props) => {
  render(<Hangman words={['a']} renderEnd={() => <Control {...props} />} />);
  await user.click(screen.getByText('A'));
  document.querySelector('.hm-remarks > *').focus();
  await user.keyboard('{Enter}');
  expect(status()).toHaveTextContent('You won!');
});

test.each([
  ['inside the board', 'focus'],
  ['outside it', 'document'],
])('a button %s that was clicked before the typing does not take Enter', async (_, typing) => {
  const toggle = vi.fn();
  const sound = <button onClick={toggle}>Sound</button>;
  render(
    <>
      {typing === 'document' && sound}
      <Hangman words={['ox']} typing={typing}>
        {typing === 'focus' && sound}
      </Hangman>
    </>,
  );
  await user.click(screen.getByText('Sound'));
  await user.keyboard('ox{Enter}');
  expect(status()).toHaveTextContent('Pick a letter.');
  expect(toggle).toHaveBeenCalledOnce();
});

test.each([
  ['the text box', { input: true }],
  ['the whole word', { wholeWord: WholeWord }],
])('Enter that was meant for %s does not skip an ending that came first', async (_, props) => {
  const onStateChange = vi.fn();
  const game = (state) => (
    <Hangman words={['ox', 'yak']} {...{ state, onStateChange }} {...props} />
  );
  const { rerender } = render(game(createGame('ox')));
  await user.click(screen.queryByRole('textbox') ?? screen.getByText('Whole word'));
  await user.keyboard('o');
  rerender(game(hangmanReducer(createGame('ox'), { type: 'giveUp' })));
  await user.keyboard('x{Enter}');
  expect(onStateChange).not.toHaveBeenCalled();
  await user.keyboard('{Enter}');
  expect(onStateChange.mock.lastCall[0].word).toBe('yak');
});
