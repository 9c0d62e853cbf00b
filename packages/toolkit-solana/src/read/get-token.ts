import { inertText } from '@capstan/core'
import { unwrapOption } from '@solana/kit'
import { formatAmount } from '../asset/amount.ts'
import { dangersOf, extensionOf } from '../asset/extensions.ts'
import { isListed, readToken, SOL } from '../asset/token.ts'
import { labelOf } from '../label.ts'
import type { Connection } from '../node/connect.ts'
import type { TokenInfo } from '../results.ts'

export async function getToken(connection: Connection, args: { token: string }): Promise<TokenInfo> {
  const { token, state } = await readToken(connection, args.token)
  const basics = { symbol: token.asset, listed: isListed(token), decimals: token.decimals }
  const label = labelOf(connection.settings)
  if (!state) return { ...basics, program: 'native', dangers: [], ...label }
  const metadata = extensionOf(state, 'TokenMetadata')
  const mintAuthority = unwrapOption(state.mintAuthority)
  const freezeAuthority = unwrapOption(state.freezeAuthority)
  return {
    ...basics,
    token: token.mint,
    program: token.program === SOL.program ? 'token' : 'token-2022',
    totalSupply: formatAmount(state.supply, token),
    ...(metadata && { claims: { name: inertText(metadata.name, 60), symbol: inertText(metadata.symbol, 20) } }),
    ...(mintAuthority && { mintAuthority }),
    ...(freezeAuthority && { freezeAuthority }),
    dangers: dangersOf(state),
    ...label,
  }
}
