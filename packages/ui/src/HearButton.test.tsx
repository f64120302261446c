import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { fakeSpeech } from './fixtures/fakeSpeech.ts';
import { HearButton } from './index.ts';

const hear = () => fireEvent.click(screen.getByRole('button', { name: 'Hear it' }));

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

// prettier-ignore
test.each([
  ['a local voice before an online one', 'es', [{ lang: 'en-US', default: true }, { lang: 'es-ES', localService: false }, { lang: 'es-MX' }], 'es-MX'],
  ['an online one if there is no other', 'es', [{ lang: 'en-US' }, { lang: 'es-ES', localService: false }], 'es-ES'],
  ['the region that was asked for', 'pt-PT', [{ lang: 'pt-BR' }, { lang: 'pt-PT' }], 'pt-PT'],
  ['Android’s tags', 'de', [{ lang: 'de_DE' }], 'de-DE'],
  ['Firefox’s three letters', 'es', [{ lang: 'est-EST' }, { lang: 'spa-ESP' }], 'spa-ESP'],
  ['Norwegian for Bokmål', 'nb', [{ lang: 'no-NO' }], 'no-NO'],
  ['no joke voice', 'en', [{ lang: 'en-US', name: 'Bad News' }, { lang: 'en-GB', name: 'Daniel' }], 'en-GB'],
])('it takes %s', (_, lang, voices, spokenIn) => {
  const { said } = fakeSpeech(voices);
  const { container } = render(<HearButton text="palabra" lang={lang} />);
  hear();
  expect(said).toMatchObject([{ text: 'palabra', lang: spokenIn }]);
  expect(said[0].voice.lang.replace('_', '-')).toBe(spokenIn);
  expect(container.innerHTML).not.toContain('palabra');
});

test('Filipino is no voice for Finnish', () => {
  fakeSpeech([{ lang: 'fil-PH' }, { lang: '' }]);
  render(<HearButton text="sana" lang="fi" />);
  expect(screen.getByText('This device has no voice for this language.')).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});

test('it waits for the voices, gives up, and takes them if they come after all', () => {
  vi.useFakeTimers();
  const speech = fakeSpeech([]);
  render(<HearButton text="sol" lang="es" />);
  expect(screen.queryByText(/no voice/)).toBeNull();
  act(() => vi.advanceTimersByTime(2000));
  expect(screen.getByText(/no voice/)).toBeVisible();
  speech.voices = [{ lang: 'es', name: '' }];
  act(() => void speech.dispatchEvent(new Event('voiceschanged')));
  hear();
  expect(speech.said).toHaveLength(1);
});

test('a voice that fails says so, and can be tried again', () => {
  const { said } = fakeSpeech([{ lang: 'es' }]);
  render(<HearButton text="sol" lang="es" />);
  hear();
  act(() => said[0].onerror({ error: 'network' }));
  expect(screen.getByText('The voice did not work.')).toBeVisible();
  hear();
  expect(screen.queryByText('The voice did not work.')).toBeNull();
});

test('it stops its own speech, and never the page’s', () => {
  const speech = fakeSpeech([{ lang: 'es' }]);
  const { rerender, unmount } = render(<HearButton text="sol" lang="es" />);
  hear();
  speech.said[0].onend();
  rerender(<HearButton text="mar" lang="es" />);
  hear();
  expect(speech.cancel).not.toHaveBeenCalled();
  unmount();
  expect(speech.cancel).toHaveBeenCalledOnce();
});

test('it renders on a server, and where there is no speech at all', () => {
  expect(renderToString(<HearButton text="sol" lang="es" />)).toContain('Hear it');
  render(<HearButton text="sol" lang="es" />);
  expect(screen.getByText(/no voice/)).toBeVisible();
});
