import { isSome, unwrapOption } from '@solana/kit'
import { AccountState, type Extension, type Mint } from '@solana-program/token-2022'
import { SYSTEM_PROGRAM } from '../node/accounts.ts'
import type { Connection } from '../node/connect.ts'
import { min } from './amount.ts'

/** A Token-2022 extension that can cost a holder money. */
export interface Danger {
  extension: string
  detail: string
}

type Kind = Extension['__kind']

// An optional address that is not set is all zeros, which is also the System program's.
const UNSET = SYSTEM_PROGRAM

const extensionsOf = (mint: Mint | undefined): Extension[] => (mint && unwrapOption(mint.extensions)) ?? []

export function extensionOf<K extends Kind>(
  mint: Mint | undefined,
  kind: K,
): Extract<Extension, { __kind: K }> | undefined {
  return extensionsOf(mint).find((each): each is Extract<Extension, { __kind: K }> => each.__kind === kind)
}

export function dangersOf(mint: Mint | undefined): Danger[] {
  return extensionsOf(mint).flatMap((extension) => {
    const detail = dangerIn(extension)
    return detail ? { extension: extension.__kind, detail } : []
  })
}

function dangerIn(extension: Extension): string | false {
  switch (extension.__kind) {
    case 'PermanentDelegate':
      return extension.delegate !== UNSET && `${extension.delegate} can take or burn anyone's tokens.`
    case 'TransferFeeConfig': {
      const { olderTransferFee: older, newerTransferFee: newer, transferFeeConfigAuthority: authority } = extension
      const percent = Math.max(older.transferFeeBasisPoints, newer.transferFeeBasisPoints) / 100
      if (authority === UNSET) return percent > 0 && `Each transfer pays a fee of up to ${percent}%.`
      return `Each transfer pays a fee of up to ${percent}%, which its issuer can raise.`
    }
    case 'TransferHook':
      if (extension.programId !== UNSET) return `The program ${extension.programId} can refuse any transfer.`
      return extension.authority !== UNSET && 'Its issuer can add a program that refuses transfers.'
    case 'NonTransferable':
      return 'It cannot be sent or sold.'
    case 'DefaultAccountState':
      return extension.state === AccountState.Frozen && 'New accounts are frozen until its issuer thaws them.'
    case 'PausableConfig':
      return extension.paused
        ? 'All transfers are paused.'
        : isSome(extension.authority) && 'Its issuer can pause all transfers.'
    case 'MintCloseAuthority':
      return extension.closeAuthority !== UNSET && 'Its issuer can close the mint, and make another at its address.'
    case 'InterestBearingConfig':
    case 'ScaledUiAmountConfig':
      return 'Wallets show a multiple of the amounts that are given here.'
    default:
      return false
  }
}

/** The program that runs in each of a mint's transfers, if there is one. */
export function hookOf(mint: Mint | undefined): string | undefined {
  const program = extensionOf(mint, 'TransferHook')?.programId
  return program === UNSET ? undefined : program
}

/** Whether wallets show other amounts than the chain holds. */
export const isScaled = (mint: Mint | undefined): boolean =>
  !!(extensionOf(mint, 'InterestBearingConfig') ?? extensionOf(mint, 'ScaledUiAmountConfig'))

/** What a mint withholds of a transfer in this epoch. Undefined for one that can have no fee. */
export async function transferFee(
  { rpc }: Connection,
  mint: Mint | undefined,
  units: bigint,
): Promise<bigint | undefined> {
  const config = extensionOf(mint, 'TransferFeeConfig')
  if (!config) return undefined
  const { epoch } = await rpc.getEpochInfo().send()
  const rate = epoch >= config.newerTransferFee.epoch ? config.newerTransferFee : config.olderTransferFee
  return min((units * BigInt(rate.transferFeeBasisPoints) + 9999n) / 10_000n, rate.maximumFee)
}
