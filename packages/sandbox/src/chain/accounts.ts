/** Anvil's development accounts. Their keys are public: never send real money to one. */
export const accounts = {
  /** Signs for the toolkits. Holds 10,000 ETH and some of every token. */
  wallet: '0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266',
  alice: '0x70997970C51812dc3A010C7d01b50e0d17dc79C8',
  bob: '0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC',
  /** Deploys the contracts, and holds enough to move any pool. */
  whale: '0xa0Ee7A142d267C1f36714E4a8F75612F20a79720',
} as const

/** Deploys what came after the whale's contracts, so that their addresses and its nonces stay as they are. */
export const builder = '0x23618e81E3f5cdF7f54C3d65f7FBc0aBf5B21E8f'

/** The published key of `accounts.wallet`. */
export const walletKey = '0xac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80'
