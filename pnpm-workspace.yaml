packages:
  - packages/*
  - apps/*
  - bench
  - e2e
  - examples

# pnpm would otherwise ask a question, and abort where there is no terminal.
confirmModulesPurge: false
ignoreScripts: true
updateNotifier: false
