import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { pictureNames } from '../../data/pictureNames.ts';
import { themes } from '../../data/settings.ts';
import { languages, type Language } from '../../language/languages.ts';

const KEY = 'hangman-kit/your-site';

const Form = v.object({
  typed: v.string(),
  everyCell: v.optional(v.boolean()),
  theme: v.picklist(themes),
  language: v.picklist(languages),
  picture: v.picklist(pictureNames),
  isQuiz: v.boolean(),
  kind: v.picklist(['tag', 'react']),
});
export type Form = v.InferOutput<typeof Form>;

function kept(): Form | undefined {
  try {
    return v.parse(Form, JSON.parse(sessionStorage[KEY]));
  } catch {
    return;
  }
}

/** What the visitor has filled in. It lasts as long as the tab, so a reload loses nothing. */
export function useForm(language: Language): [Form, (changes: Partial<Form>) => void] {
  const [form, setForm] = useState<Form>(
    () =>
      kept() ?? {
        typed: '',
        language,
        theme: 'automatic',
        picture: 'gallows',
        isQuiz: false,
        kind: 'tag',
      },
  );
  useEffect(() => {
    try {
      if (form.typed) sessionStorage.setItem(KEY, JSON.stringify(form));
      else sessionStorage.removeItem(KEY);
    } catch {
      // The code is written all the same.
    }
  }, [form]);
  return [form, (changes) => setForm((current) => ({ ...current, ...changes }))];
}
