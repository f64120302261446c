// These are kept on the platform's side, where they last through a reload of the game's frame.
export const HAS_COUNTED = Symbol.for('hangman-kit/has-counted');
export const UNSENT = Symbol.for('hangman-kit/unsent');

/** A learning platform's side of SCORM 1.2. Every value is a string. */
export interface Platform {
  LMSInitialize: (nothing: '') => string;
  LMSGetValue: (name: string) => string;
  LMSSetValue: (name: string, value: string) => string;
  LMSCommit: (nothing: '') => string;
  LMSFinish: (nothing: '') => string;
  /** Whether this visit has reported a finished play. */
  [HAS_COUNTED]?: boolean;
  /** What the last save failed to deliver. */
  [UNSENT]?: Record<string, string>;
}

/** Values by their names, less `cmi.`, in the order in which they are to be set. */
export type Values = Record<string, string | number>;

interface Outbox {
  /** A value as it will be once all is sent. */
  get: (name: string) => string;
  /** Holds whichever of these are new, for the next `send`. */
  put: (values: Values) => void;
  /** Says whether the platform now has them all. Those that it lacks go again next time. */
  send: () => boolean;
}

/** A platform need not support these. */
const OPTIONAL = /^(interactions|comments|core.score.m)/;

/** Looks up through the frames, and then through those of each window that opened one. */
export function findPlatform(): Platform | undefined {
  const seen = new Set<Window>([window]);
  for (const each of seen) {
    try {
      const { API } = each as { API?: Platform };
      if (API && String(API.LMSInitialize('')) === 'true') return API;
    } catch {
      // It belongs to another site.
    }
    seen.add(each.parent ?? each).add(each.opener ?? each);
  }
}

export function read(platform: Platform, name: string): string {
  return String(platform.LMSGetValue(`cmi.${name}`) ?? '');
}

/** It starts with any values that were `left` unsent when the frame was reloaded. */
export function createOutbox(platform: Platform, left: Record<string, string> = {}): Outbox {
  const known = new Map<string, string>();
  const unsent = new Map(Object.entries(left));
  let hasFailed = unsent.size > 0;

  function call(method: 'LMSSetValue' | 'LMSCommit', ...values: string[]): boolean {
    try {
      return String(Reflect.apply(platform[method], platform, values)) === 'true';
    } catch {
      return false;
    }
  }
  const set = (name: string, value: string): boolean => call('LMSSetValue', `cmi.${name}`, value);

  return {
    get: (name) => unsent.get(name) ?? read(platform, name),
    put(values) {
      for (const [name, value] of Object.entries(values)) {
        if (known.get(name) !== String(value)) unsent.set(name, String(value));
        known.set(name, String(value));
      }
    },
    send() {
      // Moodle sends only what has changed since its last try, even if that try failed.
      if (hasFailed) {
        for (const [name, value] of unsent) set(name, standInFor(name, value));
        call('LMSCommit', '');
      }
      const taken = [...unsent].filter(([name, value]) => set(name, value) || OPTIONAL.test(name));
      hasFailed = !call('LMSCommit', '');
      if (!hasFailed) for (const [name] of taken) unsent.delete(name);
      platform[UNSENT] = Object.fromEntries(unsent);
      return !hasFailed && !unsent.size;
    },
  };
}

/** Another value that is valid, and does least harm should it be the last to arrive. */
function standInFor(name: string, value: string): string {
  if (name.startsWith('core.score')) return Math.abs(Number(value) - 0.01).toFixed(2);
  const others: Values = {
    lesson_status: value === 'incomplete' ? 'browsed' : 'incomplete',
    exit: '',
    comments: '',
    result: value === 'neutral' ? 'unanticipated' : 'neutral',
    type: 'performance',
  };
  return String(others[name.split('.').at(-1)!] ?? `${value}.0`);
}
