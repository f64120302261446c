'use client';

import type { HangmanOptions } from '@hangman-kit/core';

/** Semitones from the A above middle C. */
const TUNES = { hit: [3, 10], miss: [-14, -16], win: [3, 7, 10, 15, 19], loss: [-2, -5, -9, -14] };
const BEAT = 0.1;
const RING = 0.45;

type Sounds = Required<Pick<HangmanOptions, 'onGuess' | 'onWin' | 'onLose'>>;

let audio: AudioContext | undefined;

/** Callbacks that give a game its sounds: `<Hangman {...sounds} />`, or the same on any hook. */
export const sounds: Sounds = {
  onGuess({ status, lastMove }) {
    if (status === 'playing') playSound(lastMove?.outcome === 'hit' ? 'hit' : 'miss');
  },
  onWin: () => playSound('win'),
  onLose: () => playSound('loss'),
};

function playSound(tune: keyof typeof TUNES): void {
  // A site's tests may run where there is no sound.
  if (!globalThis.AudioContext) return;
  // Made during a guess, since browsers start audio only on a user's action.
  const context = (audio ??= new AudioContext());
  void context.resume();

  TUNES[tune].forEach((semitones, beat) => {
    const start = context.currentTime + beat * BEAT;
    const note = new OscillatorNode(context, {
      type: 'triangle',
      frequency: 440 * 2 ** (semitones / 12),
    });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.18, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + RING);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + RING);
  });
}
