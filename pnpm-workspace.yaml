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

# The build copies files out of these packages and never runs them, so it needs none of their dependencies.
overrides:
  "@moonshine-ai/moonshine-js>@huggingface/transformers": "-"
  "@moonshine-ai/moonshine-js>@ricky0123/vad-web": "-"
  "@moonshine-ai/moonshine-js>llama-tokenizer-js": "-"
  "@moonshine-ai/moonshine-js>onnxruntime-web": "-"
  "@ricky0123/vad-web>onnxruntime-web": "-"
  "onnxruntime-node>adm-zip": "-"
  "onnxruntime-node>global-agent": "-"
