// The half of the benchmark that runs in the browser.
import './countRenders.ts';
import { createGame } from '@hangman-kit/core';
import { Hangman } from '@hangman-kit/ui';
import '@hangman-kit/ui/styles.css';
import dictionary from '@hangman-kit/words/en/dictionary';
import type { ReactElement } from 'react';
import { createSolver } from '@hangman-kit/core/solver';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { evilHost } from '../../apps/demo/src/features/evil/evilHost.ts';
import { BareGame } from './BareGame.tsx';
import { rendersInLastCommit } from './countRenders.ts';

const words = dictionary.words as string[];
const root = createRoot(document.getElementById('root')!);

/** Milliseconds of script, style and layout. */
function time(work: () => void): number {
  const start = performance.now();
  flushSync(work);
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

function mount(game: ReactElement): number {
  flushSync(() => root.render(null));
  return time(() => root.render(game));
}

type Samples = { time: number; renders: number }[];

async function playRound(game: ReactElement): Promise<Samples> {
  mount(game);
  const samples = [];
  for (const letter of 'zpeorhxitamus') {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const key = document.querySelector<HTMLElement>(`[data-letter=${letter}]`)!;
    samples.push({ time: time(() => key.click()), renders: rendersInLastCommit() });
  }
  return samples;
}

const benchmarks = {
  /** The two games take turns, so that a change in the machine's speed falls on both. */
  async guesses(): Promise<{ ours: Samples; bare: Samples }> {
    const [ours, bare]: [Samples, Samples] = [[], []];
    for (let round = 0; round < 20; round++) {
      ours.push(...(await playRound(<Hangman word="hippopotamus" />)));
      bare.push(...(await playRound(<BareGame word="hippopotamus" />)));
    }
    return { ours, bare };
  },

  mounts(size: number): number[] {
    const list = Array.from(
      { length: size },
      (_, index) => `${words[index % words.length]} ${index}`,
    );
    return Array.from({ length: 15 }, () => mount(<Hangman words={list} />));
  },

  async evilGuesses(): Promise<number[]> {
    const solver = createSolver(words);
    await solver.prepare();
    const { reducer } = evilHost(solver);
    return ['bank', 'horse', 'garden', 'blanket', 'elephant'].flatMap((word) => {
      let state = createGame(word, { lives: 26 });
      return [...'eaiorntslcud'].map((letter) =>
        time(() => (state = reducer(state, { type: 'guess', letter }))),
      );
    });
  },
};

export type Benchmarks = typeof benchmarks;
Object.assign(window, { benchmarks });
