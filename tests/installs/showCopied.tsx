/// <reference types="vite/client" />
// The page of a fresh site. It shows the copied file that its address names, and adds no CSS.
import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';

const files = import.meta.glob<Record<string, ComponentType>>('./copied/*.tsx');
const [Copied] = Object.values(await files[`./copied/${location.search.slice(1)}.tsx`]());
createRoot(document.getElementById('root')!).render(<Copied />);
