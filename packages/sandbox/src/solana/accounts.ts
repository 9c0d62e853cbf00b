/** The sandbox's accounts. The wallet's key is public: never send real money to it. */
export const accounts = {
  /** Signs for the toolkit. Holds 1,000 SOL and some of every token. */
  wallet: '74bPB5oxh3qKhEte42RvQg2amgw1PVSF36dV9cnZzG4R',
  alice: 'A6omRS3k1UzSR4Wj18iFs98ovQXMBMvrm5PaxvvMnt7P',
  bob: 'FUcrYQFCeLDjuMung4DMkERE9m2ydEqfc8HbWGvFwkBn',
  /** Holds the other side of every swap. */
  pool: 'H2vpTBrwpihCQfwxvD47pvXHde8PaMkx73RfxzWWnE78',
} as const

/** The published key of `accounts.wallet`, in base58. */
export const walletKey = '2pwQUM45Ef33gTLVZMZjW6Pbgj59ojCm1rxzorAa3ULFBK5sCLWVMT9KZzadfczcLLzRE3w399JLY7ZdsXkisiAV'

/** The mints. Those that exist on mainnet have their real addresses and decimals. */
export const tokens = {
  USDC: 'EPjFWdd5AufqSSqeM2qN1xzybapC8G4wEGGkZwyTDt1v',
  USDT: 'Es9vMFrzaCERmJfrF4H2FYD4KCoNkY11McCe8BenwNYB',
  JUP: 'JUPyiwrYJFskUPiHa7hkeR8VUtAeFoSYbKedZNsDvCN',
  /** Unlisted, with no feed. */
  MEME: 'AvMe6AVR4QM85LFn5Xgf8zSxHW3UsJiFkx99JPfMVzq2',
  /** Unlisted Token-2022, with a fee of 5% and a permanent delegate. */
  TAXED: 'AKgoUq8xnq9785yQ9ZMeZkxSorvNhiUDhp7kpcpF1Ap9',
} as const

/** The price accounts, in Pyth's layout. */
export const feeds = {
  SOL: 'Bu8iNNPzjCYoW2sipomGV6HpTpAGyptahiLXXkFB7FNb',
  USDC: 'G78Smbx39trvAPHTtcMe5NNarjmBWN3xCbdNfMABMdZ6',
  USDT: 'CgKCLrqbMeLaZ8mywejJKCj28mzXxAs4zppSMJwYw4Lh',
  JUP: 'gx94HSKSuvjtiUQAPTdRL5gT6mc2nKJu8uudrRE7ckZ',
} as const

export const WRAPPED_SOL = 'So11111111111111111111111111111111111111112'
export const LOOKUP_TABLE = 'EKYk6inkUw1Suyg3kBbNpuQEBeNxfZRh8H5TPDEobcLQ'
