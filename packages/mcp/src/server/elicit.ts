import type { ApprovalRequest } from '@capstan/core'
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ElicitRequestFormParams,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server'
import { approvalMessage } from './reply.ts'

/** Whether the client behind a request can show its user a form. */
export function canElicit(server: Server, ctx: ServerContext): boolean {
  const declared = ctx.mcpReq.envelope as Record<string, ClientCapabilities | undefined> | undefined
  const { elicitation } = declared?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities() ?? {}
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined)
}

/** The form that asks for an approval. Its box starts unticked, so a client that accepts defaults approves nothing. */
export function approvalForm(request: ApprovalRequest): ElicitRequestFormParams {
  return {
    mode: 'form',
    message: approvalMessage(request),
    requestedSchema: {
      type: 'object',
      properties: { approve: { type: 'boolean', title: 'Approve', default: false } },
      required: ['approve'],
    },
  }
}

/** What a client's response to {@link approvalForm} means. Anything unclear decides nothing. */
export function readVerdict(response: unknown): 'approve' | 'reject' | undefined {
  const { action, content } = (response ?? {}) as { action?: unknown; content?: { approve?: unknown } | null }
  if (action === 'accept' && content?.approve === true) return 'approve'
  return action === 'decline' || (action === 'accept' && content?.approve === false) ? 'reject' : undefined
}
