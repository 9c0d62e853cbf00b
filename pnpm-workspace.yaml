packages:
  - packages/*
  - apps/*
  - examples

catalog:
  "@anthropic-ai/sdk": ^1.25.0
  "@foundry-rs/anvil": 1.7.1
  "@langchain/core": ^1.5.1
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/server": ^2.6.0
  "@pydantic/genai-prices": ^0.1.13
  "@solana-program/system": ^0.16.0
  "@solana-program/token-2022": ^0.20.0
  "@solana/kit": ^8.6.0
  "@standard-schema/spec": ^1.1.0
  ai: ^7.1.5
  ajv: ^8.20.0
  ccxt: 4.5.92
  commander: ^15.1.0
  decimal.js: ^10.6.0
  hono: ^5.0.3
  langchain: ^1.6.7
  litesvm: ^1.6.0
  ollama: ^0.6.4
  openai: ^7.79.0
  pg: ^8.23.1
  trading-signals: ^8.4.1
  viem: ^2.58.13
  xstate: ^5.33.4
  yaml: ^2.9.1
  zod: ^4.6.7

allowBuilds:
  node: true
  pnpm: true
  "@foundry-rs/anvil": false
  "@swc/core": false
  bufferutil: false
  ccxt: false # its install script calls GitHub
  onnxruntime-node: false
  protobufjs: false

# Uniswap's artifacts ask for hardhat-watcher, which brings 300 MB of Hardhat that nothing uses. Users get no override,
# so the sandbox and the command list a tiny package under that name, at a version that meets Uniswap's range.
overrides:
  hardhat-watcher: "-"

permissions:
  tsdown:
    skills: false
  ai:
    skills: false
