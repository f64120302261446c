import { render } from '@testing-library/react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { DoorSvg, GallowsSvg, ImageSequence, SnowmanSvg } from '../index.ts';

const images = ['start', 'middle', 'end'].map((name) => ({ src: `${name}.png`, alt: name }));
const Images = (props) => <ImageSequence images={images} {...props} />;

describe.each([
  ['gallows', GallowsSvg],
  ['snowman', SnowmanSvg],
  ['door', DoorSvg],
  ['images', Images],
])('%s', (_, Picture) => {
  const drawing = (lives, livesLeft) =>
    renderToStaticMarkup(<Picture lives={lives} livesLeft={livesLeft} />).replace(
      /^<svg[^>]*>/,
      '',
    );

  test.each([1, 2, 3, 5, 6, 7, 8, 10, 15, 26])(
    'with %i lives, each miss changes it and the last completes it',
    (lives) => {
      const stages = Array.from({ length: lives + 1 }, (_, misses) =>
        drawing(lives, lives - misses),
      );
      expect(new Set(stages).size).toBe(lives + 1);
      expect([stages[0], stages.at(-1)]).toEqual([drawing(7, 7), drawing(7, 0)]);
    },
  );
});

test.each([1, 3, 6, 7, 10, 26])('with %i lives, each miss adds to the figure itself', (lives) => {
  const inked = Array.from({ length: lives + 1 }, (_, misses) => {
    const { container } = render(<GallowsSvg lives={lives} livesLeft={lives - misses} />);
    return [...container.querySelectorAll('.hm-stroke')].reduce(
      (sum, part) => sum + 1 - part.getAttribute('stroke-dashoffset'),
      0,
    );
  });
  expect(inked.filter((ink, misses) => ink <= inked[misses - 1])).toEqual([]);
  expect([inked[0], inked.at(-1)]).toEqual([0, 7]);
});

test('seven misses draw the head, neck, left arm, right arm, body, left leg and right leg', () => {
  const newest = [6, 5, 4, 3, 2, 1, 0].map((livesLeft) => {
    const { container } = render(<GallowsSvg lives={7} livesLeft={livesLeft} />);
    const [, top, firstStep] = /^M\d+ (\d+)(c-?\d+|v)/.exec(
      [...container.querySelectorAll('.hm-stroke')].at(-1).getAttribute('d'),
    );
    const sideways = Number(firstStep.slice(1));
    const height = {
      36: 'head',
      68: 'neck',
      80: Math.abs(sideways) > 2 ? 'arm' : 'body',
      118: 'leg',
    }[top];
    return /arm|leg/.test(height) ? `${sideways < 0 ? 'left' : 'right'} ${height}` : height;
  });
  expect(newest).toEqual([
    'head',
    'neck',
    'left arm',
    'right arm',
    'body',
    'left leg',
    'right leg',
  ]);
});

test('an image sequence speaks its stage, and keeps its last image for the last miss', () => {
  const spoken = (props) =>
    render(<Images lives={7} {...props} />).container.firstChild.getAttribute('aria-label');
  expect([spoken({ livesLeft: 1 }), spoken({ livesLeft: 0 })]).toEqual(['middle', 'end']);
  expect(spoken({ livesLeft: 1, status: 'won', won: { src: 'won.png', alt: 'party' } })).toBe(
    'party',
  );
});

test.each([GallowsSvg, SnowmanSvg, DoorSvg, Images])(
  'lives out of range are clamped',
  (Picture) => {
    const markup = (livesLeft) => renderToStaticMarkup(<Picture lives={7} livesLeft={livesLeft} />);
    expect([markup(15), markup(-2)]).toEqual([markup(7), markup(0)]);
  },
);
