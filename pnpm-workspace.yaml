packages:
  - apps/*
  - packages/*
  - services/*

# Every native dependency carries its binaries, so no install script has to run.
ignoreScripts: true
verifyDepsBeforeRun: false

# Hundreds of megabytes that most machines cannot use.
ignoredOptionalDependencies:
  - '@node-llama-cpp/*-cuda'
  - '@node-llama-cpp/*-cuda-ext'
  - '@node-llama-cpp/*-vulkan'

overrides:
  # Only kokoro-js's voice files are used, not its English front end.
  kokoro-js>@huggingface/transformers: '-'
  kokoro-js>phonemizer: '-'

catalog:
  '@napi-rs/canvas': ^1.2.1
  openai: ^7.79.0
  onnxruntime-node: ^1.31.1
  zod: ^4.6.7
