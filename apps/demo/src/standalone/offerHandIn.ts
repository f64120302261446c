import type { QuizState } from '@hangman-kit/core/engine';
import type { HangmanGameElement } from '@hangman-kit/element';
import type { SharedList } from '../data/assignmentSchema.ts';
import { newId } from '../data/newId.ts';
import { attemptOf, playAfter, type Play } from '../data/plays.ts';
import { MAX_NAME_LENGTH } from '../data/pupilOf.ts';
import { qrImage } from '../data/qrImage.ts';
import { encodeHandIn } from '../data/resultLink.ts';
import type { StandaloneText } from './texts.ts';
import { readInTab, writeInTab } from './inTab.ts';

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Adds Hand in to the results, and under the game during practice: a name, and then a link that opens in the app at `address`. */
export function offerHandIn(
  game: HangmanGameElement,
  list: SharedList,
  text: StandaloneText,
  address: string,
  { isOptional = false } = {},
): void {
  const field = (label: string, input: HTMLElement): HTMLElement =>
    make('label', { className: 'field' }, make('span', {}, label), input);
  const name = make('input', { dir: 'auto', autocomplete: 'off', maxLength: MAX_NAME_LENGTH });
  const link = make('input', { dir: 'ltr', readOnly: true, onfocus: () => link.select() });
  const qr = make('img', { alt: text.qrCode });
  const note = make('p', { role: 'status' });
  const button = make('button', { className: isOptional ? 'button' : 'button primary' });

  let play = (readInTab('play', list) as Play | null) ?? { id: newId() };
  const keep = (next: Play): void => void writeInTab('play', list, (play = next));

  // Not a form, which a sandboxed frame may not submit.
  const steps = [
    { label: text.handIn, action: () => goTo(1, name) },
    { label: text.makeLink, action: sign },
    { label: text.copy, action: copy },
  ];
  const fields = [field(text.yourName, name), field(text.link, link)];

  function goTo(step: number, focused?: HTMLElement): void {
    fields.forEach((each, place) => (each.hidden = place >= step));
    button.textContent = steps[step]!.label;
    button.onclick = steps[step]!.action;
    const image = step === 2 && qrImage(link.value);
    if (image) qr.src = image;
    qr.hidden = !image;
    note.textContent = step < 2 ? '' : image ? text.handInNote : text.tooLongForQr;
    focused?.focus();
  }

  async function sign(): Promise<void> {
    if (!name.value.trim()) return name.focus();
    const marks = (game.state as QuizState).results.toSorted((a, b) => a.entry - b.entry);
    keep({ ...play, name: name.value.trim() });
    const signed = {
      list,
      marks,
      run: play.id,
      name: play.name!,
      attempt: attemptOf(play, play.name!),
    };
    link.value = `${address}#/result/${await encodeHandIn(signed)}`;
    goTo(2, link);
  }

  async function copy(): Promise<void> {
    link.focus();
    try {
      await navigator.clipboard.writeText(link.value);
      note.textContent = text.copied;
    } catch {
      note.textContent = text.copyFailed;
    }
  }

  name.oninput = () => goTo(1);
  name.onkeydown = ({ key, isComposing }) => void (key === 'Enter' && !isComposing && sign());
  const box = make('div', { className: 'hand-in', slot: 'results', dir: 'auto' });
  box.append(...fields, button, note, qr);

  let played = 0;
  function follow(): void {
    const { results = [], practice, isDone } = (game.state ?? {}) as Partial<QuizState>;
    // A new play may be another pupil's.
    if (results.length < played) {
      keep(playAfter(play));
      name.value = '';
      goTo(0);
    }
    played = results.length;
    const home = practice && !isDone ? game.parentElement! : game;
    if (box.parentElement !== home) home.append(box);
  }
  game.addEventListener('hangman-change', follow);
  goTo(0);
  follow();
}
