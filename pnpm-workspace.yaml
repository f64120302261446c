packages:
  - packages/*
  - apps/*
  - tests
verifyDepsBeforeRun: install
allowBuilds:
  esbuild: false
overrides:
  # 5.1 needs Node 22.
  knip>strip-json-comments: 5.0.3
