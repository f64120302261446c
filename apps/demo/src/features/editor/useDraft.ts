import { useEffect, useState } from 'react';
import { getSettings } from '../../data/settings.ts';
import { drafts, type Draft } from '../../data/drafts.ts';
import { editableText } from './editableText.ts';
import { lists, MAX_TITLE_LENGTH, type List } from '../../data/lists.ts';
import { useExamination } from './useExamination.ts';

interface Editing extends Omit<Draft, 'text'>, ReturnType<typeof useExamination> {
  content: File | string;
  change: (changes: Partial<Draft>) => void;
  changeContent: (content: File | string) => void;
  discard: () => void;
}

/** A list being edited, or a new one if `id` is empty. Each change is stored and read again. */
export function useDraft(id: string): Editing {
  const draftId = id || 'new';
  const [opened] = useState(() => drafts.get(draftId) ?? openDraft(lists.get(id)));
  const [draft, setDraft] = useState(opened);
  const [file, setFile] = useState<File>();
  const { title, language, options } = draft;
  const content = file ?? draft.text;
  const reading = useExamination({ content, language, options });

  // A file cannot be stored, so its draft holds the words that were read from it.
  const asText = reading.examination?.asText;
  useEffect(() => {
    if (draft !== opened) drafts.set(draftId, file ? { ...draft, options: {}, ...asText } : draft);
  }, [draftId, draft, opened, file, asText]);

  const change = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });

  function changeContent(next: File | string): void {
    const isFile = typeof next !== 'string';
    setFile(isFile ? next : undefined);
    if (isFile)
      change({ options: {}, title: title && title !== titleOf(file) ? title : titleOf(next) });
    // Clearing a file brings back what was typed before it.
    else if (file) change({ options: {} });
    else change({ text: next, options: isReplaced(draft.text, next) ? {} : options });
  }

  return {
    ...reading,
    title,
    language,
    options,
    content,
    change,
    changeContent,
    discard: () => void drafts.set(draftId, undefined),
  };
}

function openDraft(list: List | undefined): Draft {
  if (!list) return { title: '', language: getSettings().wordLanguage, text: '', options: {} };
  return { title: list.title, language: list.language, ...editableText(list.words) };
}

function titleOf(file: File | undefined): string {
  return file?.name.replace(/\.\w+$/, '').slice(0, MAX_TITLE_LENGTH) ?? '';
}

/** An edit leaves one end of the text as it was. */
function isReplaced(old: string, text: string): boolean {
  return !text || !(text.startsWith(old.slice(0, 3)) || text.endsWith(old.slice(-3)));
}
