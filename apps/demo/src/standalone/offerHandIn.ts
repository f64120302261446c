import type { QuizState } from '@hangman-kit/core/engine';
import type { HangmanGameElement } from '@hangman-kit/element';
import type { List } from '../data/listSchema.ts';
import { newId } from '../data/newId.ts';
import { qrImage } from '../data/qrImage.ts';
import { encodeHandIn, MAX_NAME_LENGTH } from '../data/resultLink.ts';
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

/** Adds Hand in to the results: a name, and then a link that opens in the app at `address`. */
export function offerHandIn(
  game: HangmanGameElement,
  list: List,
  text: StandaloneText,
  address: string,
): void {
  const field = (label: string, input: HTMLElement): HTMLElement =>
    make('label', { className: 'field' }, make('span', {}, label), input);
  const name = make('input', { dir: 'auto', autocomplete: 'off', maxLength: MAX_NAME_LENGTH });
  const link = make('input', { dir: 'ltr', readOnly: true, onfocus: () => link.select() });
  const qr = make('img', { alt: text.qrCode });
  const note = make('p', { role: 'status' });
  const button = make('button', { className: 'button primary' });

  let run = String(readInTab('run') ?? newId());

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
    link.value = `${address}#/result/${await encodeHandIn({ list, run, marks, name: name.value.trim() })}`;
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
  // Each play has an id, so that it counts once. The next may be another pupil's.
  game.addEventListener('hangman-complete', () => {
    writeInTab('run', (run = newId()));
    name.value = '';
    goTo(0);
  });
  goTo(0);
  game.append(
    make(
      'div',
      { className: 'hand-in', slot: 'results', dir: 'auto' },
      ...fields,
      button,
      note,
      qr,
    ),
  );
}
