import { defineConfig } from 'vite';
import { sourceConditions } from '../../scripts/sourceConditions.ts';

export default defineConfig({
  ...sourceConditions,
  preview: { headers: { 'Content-Security-Policy': "default-src 'self'" } },
});
