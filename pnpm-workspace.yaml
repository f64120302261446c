packages:
  - packages/*
  - apps/*
  - tests
  - tools
# The packages of `tools`, which are run and imported from the root.
publicHoistPattern:
  - '@arethetypeswrong/cli'
  - '@axe-core/playwright'
  - '@eslint/js'
  - '@guidepup/virtual-screen-reader'
  - '@playwright/test'
  - '@storybook/addon-a11y'
  - '@storybook/addon-docs'
  - '@storybook/addon-vitest'
  - '@storybook/react-vite'
  - '@testing-library/dom'
  - '@testing-library/jest-dom'
  - '@testing-library/react'
  - '@testing-library/user-event'
  - '@types/react-dom'
  - '@vitejs/plugin-react'
  - '@vitest/browser-playwright'
  - eslint
  - eslint-plugin-jsx-a11y
  - eslint-plugin-react-hooks
  - fake-indexeddb
  - fast-check
  - jsdom
  - knip
  - playwright
  - prettier
  - publint
  - react-dom
  - storybook
  - typescript-eslint
  - vitest
  - write-excel-file
verifyDepsBeforeRun: install
allowBuilds:
  esbuild: false
overrides:
  # 5.1 needs Node 22.
  knip>strip-json-comments: 5.0.3
