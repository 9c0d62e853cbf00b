import { library } from '../../tsdown.base.ts'

export default library({
  index: 'src/index.ts',
  exchange: 'src/exchange/index.ts',
  chain: 'src/chain/index.ts',
  solana: 'src/solana/index.ts',
})
