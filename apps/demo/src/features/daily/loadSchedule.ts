import { once } from '../../once.ts';
import type { Language } from '../../language/languages.ts';

type Schedule = [word: string, hint: string][];

// Frozen copies, apart from the packs, so that editing a pack cannot change a day's word.
const schedules = import.meta.glob<Schedule>('../../language/texts/*/daily.json', {
  import: 'default',
});

export const loadSchedule = once((language: Language): Promise<Schedule> =>
  schedules[`../../language/texts/${language}/daily.json`]!(),
);
