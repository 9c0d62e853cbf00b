// Sells SOL for USDC on the sandbox's Solana and pays a contact with it, under a spending limit.
import { createRuntime, spendPolicy } from '@capstan/core'
import { startSolana } from '@capstan/sandbox/solana'
import { solanaToolkit } from '@capstan/toolkit-solana'

const solana = solanaToolkit((await startSolana()).toolkitOptions)
const runtime = createRuntime({ tools: [solana], policy: spendPolicy({ askAboveUsd: '200', maxPerDayUsd: '1000' }) })

const swap = await runtime.call(solana.swap, { tokenIn: 'SOL', tokenOut: 'USDC', amount: '1' })
if (swap.status !== 'ok') throw new Error(`The swap did not go through: ${JSON.stringify(swap)}`)
console.log(`Sold 1 SOL for ${swap.output.amountOut} USDC.`)

const payment = await runtime.call(solana.transfer, { to: 'alice', amount: swap.output.amountOut, token: 'USDC' })
if (payment.status === 'ok') console.log(`Paid alice, with ${payment.output.rent?.amount} SOL of rent for her account.`)

const tooMuch = await runtime.call(solana.transfer, { to: 'bob', amount: 'all' })
if (tooMuch.status === 'denied') console.log(`Sending everything was refused: ${tooMuch.code}.`)

await runtime.close()
