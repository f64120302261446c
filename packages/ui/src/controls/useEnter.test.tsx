import { render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Hangman } from '../index.ts';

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
