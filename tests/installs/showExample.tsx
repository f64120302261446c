/// <reference types="vite/client" />
// The page of a fresh site. It runs the example that its address names, and shows its component.
import 'hangman-kit/styles.css';
import { createRoot } from 'react-dom/client';

const files = import.meta.glob('./docs/example-*.tsx');
// One example looks for a tag in its page.
document.head.append(document.createElement('hangman-game'));
const example = await files[`./docs/${location.search.slice(1)}.tsx`]();
const [, Component] =
  Object.entries(example).find(([name, value]) => /^[A-Z]/.test(name) && !value.length) ?? [];
createRoot(document.getElementById('root')).render(
  Component ? <Component /> : <p>Nothing to show.</p>,
);
