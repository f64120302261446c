// Each language is a client module, so that a Server Component can pass it as a prop.
export { ar } from './ar.ts';
export { de } from './de.ts';
export { el } from './el.ts';
export { en } from './en.ts';
export { es } from './es.ts';
export { fr } from './fr.ts';
export { he } from './he.ts';
export { it } from './it.ts';
export { nl } from './nl.ts';
export { pl } from './pl.ts';
export { pt } from './pt.ts';
export { ru } from './ru.ts';
export { sv } from './sv.ts';
export { tr } from './tr.ts';
export { uk } from './uk.ts';
