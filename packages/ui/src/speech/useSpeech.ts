import { useEffect, useRef, useState } from 'react';
import { findVoice, tagOf } from './findVoice.ts';

/** A browser lists its voices late, and one that has none may never say so. */
const PATIENCE_MS = 1500;

export interface Speech {
  /** Why the text cannot be heard, once that is known. */
  problem: 'noVoice' | 'speechFailed' | undefined;
  /** Call it from a click, since iOS speaks at no other time. */
  say: () => void;
}

/** Says a text in a voice of its language, and never in another's. With no `lang`, it does nothing. */
export function useSpeech(text: string, lang: string | undefined): Speech {
  const [voiceless, setVoiceless] = useState<string>();
  const [failedOn, setFailedOn] = useState<string>();
  const spoken = useRef<SpeechSynthesisUtterance>(null);

  useEffect(() => {
    if (!lang) return;
    const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
    const look = (isFinal: boolean): void => {
      const voices = speech?.getVoices() ?? [];
      if (voices.length || isFinal) setVoiceless(findVoice(voices, lang) ? undefined : lang);
    };
    const onChange = (): void => look(false);
    look(!speech);
    const timer = setTimeout(look, PATIENCE_MS, true);
    speech?.addEventListener('voiceschanged', onChange);
    return () => {
      clearTimeout(timer);
      speech?.removeEventListener('voiceschanged', onChange);
    };
  }, [lang]);

  /** The page's own speech shares the queue, so it is emptied only while ours is in it. */
  function hush(): void {
    if (spoken.current) speechSynthesis.cancel();
    spoken.current = null;
  }
  useEffect(() => hush, [text]);

  function say(): void {
    const voice = lang && findVoice(globalThis.speechSynthesis?.getVoices() ?? [], lang);
    if (!voice) return setVoiceless(lang);
    hush();
    setFailedOn(undefined);
    const utterance = (spoken.current = new SpeechSynthesisUtterance(text));
    // Android ignores the voice unless the language agrees with it.
    Object.assign(utterance, { voice, lang: tagOf(voice), rate: 0.9 });
    const finish = (hasFailed: boolean): void => {
      if (spoken.current !== utterance) return;
      spoken.current = null;
      if (hasFailed) setFailedOn(text);
    };
    utterance.onend = () => finish(false);
    utterance.onerror = ({ error }) => finish(error !== 'canceled' && error !== 'interrupted');
    speechSynthesis.speak(utterance);
  }

  const problem = failedOn === text ? 'speechFailed' : undefined;
  return { say, problem: (lang && (voiceless === lang ? 'noVoice' : problem)) || undefined };
}
