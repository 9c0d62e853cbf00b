import { type Address, erc20Abi, getAddress, type Log, parseAbi, parseEventLogs, zeroAddress } from 'viem'

/** Something that lets another account move the wallet's assets later. `units` is for an ERC-20's allowance. */
export interface Grant {
  token: Address
  spender: Address
  units?: bigint
}

/** An NFT, or a number of one ERC-1155 token, that left the wallet. */
export interface Collectible {
  token: Address
  id: bigint
  count: bigint
}

const nftApproval = parseAbi(['event Approval(address indexed owner, address indexed spender, uint256 indexed id)'])
const operators = parseAbi([
  'event ApprovalForAll(address indexed owner, address indexed spender, bool granted)',
  // ERC-6909 and ERC-7540, Uniswap's Permit2, and Aave's credit delegation.
  'event OperatorSet(address indexed owner, address indexed spender, bool granted)',
  'event Approval(address indexed owner, address indexed spender, uint256 indexed id, uint256 granted)',
  'event Approval(address indexed owner, address indexed token, address indexed spender, uint160 granted, uint48 until)',
  'event Permit(address indexed owner, address indexed token, address indexed spender, uint160 granted, uint48 until, uint48 nonce)',
  'event BorrowAllowanceDelegated(address indexed owner, address indexed spender, address indexed asset, uint256 granted)',
])
const collectibles = parseAbi([
  'event Transfer(address indexed from, address indexed to, uint256 indexed id)',
  'event TransferSingle(address indexed by, address indexed from, address indexed to, uint256 id, uint256 count)',
  'event TransferBatch(address indexed by, address indexed from, address indexed to, uint256[] ids, uint256[] counts)',
])

const withTopics = (logs: readonly Log[], count: number): Log[] => logs.filter(({ topics }) => topics.length === count)

/** The approvals and operators that some logs set for an owner. Those that take one away are left out. */
export function grantsIn(logs: readonly Log[], owner: Address): Grant[] {
  const allowances = parseEventLogs({ abi: erc20Abi, eventName: 'Approval', logs: withTopics(logs, 3) })
  const nfts = parseEventLogs({ abi: nftApproval, logs: withTopics(logs, 4) })
  const others = parseEventLogs({ abi: operators, logs: [...logs] })
  return [...allowances, ...nfts, ...others].flatMap(({ address, args }) => {
    const isRemoval =
      args.spender === zeroAddress || ('value' in args && !args.value) || ('granted' in args && !args.granted)
    if (args.owner !== owner || isRemoval) return []
    return { token: getAddress(address), spender: args.spender, ...('value' in args && { units: args.value }) }
  })
}

/** The NFTs that some logs take from an owner. */
export function collectiblesLeaving(logs: readonly Log[], owner: Address): Collectible[] {
  return parseEventLogs({ abi: collectibles, logs: withTopics(logs, 4) }).flatMap(({ address, args }) => {
    if (args.from !== owner || args.to === owner) return []
    const token = getAddress(address)
    if ('ids' in args) return args.ids.map((id, at) => ({ token, id, count: args.counts[at] ?? 0n }))
    return { token, id: args.id, count: 'count' in args ? args.count : 1n }
  })
}
