export { defineAgent } from './agent/define-agent.ts'
export { loadSkills } from './agent/load-skills.ts'
export type { Skill } from './agent/skills.ts'
export { CapstanError, type CapstanErrorOptions, type ErrorInfo, toErrorInfo } from './errors/capstan-error.ts'
export { checkOptions } from './errors/check-options.ts'
export { suggest } from './errors/nearest.ts'
export { redact, registerSecret } from './errors/secrets.ts'
export { asTool } from './graph/as-tool.ts'
export type { BatchCall, NodeContext } from './graph/context.ts'
export { defineFlow } from './graph/define-flow.ts'
export { defineGraph, type GraphBuilder } from './graph/define-graph.ts'
export { toMachineConfig, toMermaid } from './graph/draw.ts'
export { append, type Field, field } from './graph/field.ts'
export type { Graph } from './graph/graph.ts'
export type { Migration } from './graph/migration.ts'
export { type BranchFailure, END, type MachineConfig, START } from './graph/program.ts'
export type { CallKind, RunEvent } from './journal/event.ts'
export type { Notice } from './journal/notice.ts'
export type { Run } from './journal/run.ts'
export type { Freeze } from './ledger/freezes.ts'
export { fallback } from './model/fallback.ts'
export type {
  GenerateOptions,
  Message,
  Model,
  ModelDelta,
  ModelReply,
  ModelRequest,
  ToolCall,
  Usage,
} from './model/model.ts'
export { withRetry } from './model/with-retry.ts'
export type { ActionRecord, Mode, Outcome, Prepared, Scope, Settlement, Spend } from './money/action.ts'
export { type Decimal, decimal, isPlainDecimal } from './money/decimal.ts'
export type { Budget, Decision, LedgerEntry, Policy, PolicyInput } from './money/policy.ts'
export type { Appraisal, AppraisalQuery, Asset, Holding, Position, Purpose } from './money/position.ts'
export type { SpendLimits } from './money/spend-limits.ts'
export { spendPolicy } from './money/spend-policy.ts'
export { backupStore } from './runtime/backup-store.ts'
export { createRuntime } from './runtime/create-runtime.ts'
export type { Health } from './runtime/health.ts'
export type { Notifier } from './runtime/notices/courier.ts'
export type { RuntimeOptions } from './runtime/options.ts'
export type { EventsOptions, RespondOptions, RunExport, RunFilter, Runtime, Spending } from './runtime/runtime.ts'
export type { Schedule, ScheduleStatus } from './runtime/schedule/schedule.ts'
export type { Status } from './runtime/status.ts'
export { type CopyReport, copyStore } from './store/copy-store.ts'
export type { Journal, JournalAppend } from './store/journal.ts'
export { memoryStore } from './store/memory-store.ts'
export type { Append, Commit, CommitResult, JournalPage, RunQuery, RunRow, RunStatus, Store } from './store/store.ts'
export type { TraceRecord } from './task/trace/trace-record.ts'
export { type ActionOptions, defineAction } from './tool/define-action.ts'
export { defineTool } from './tool/define-tool.ts'
export { defineWait, type WaitContext } from './tool/define-wait.ts'
export type { KnownTools } from './tool/known-tools.ts'
export { type ReadOnlyToolkit, readOnly } from './tool/read-only.ts'
export type { ApprovalRequest, QuestionRequest, RunRequest, UnknownOutcomeRequest } from './tool/request.ts'
export { backOff } from './tool/run/back-off.ts'
export { type CircuitBreaker, circuitBreaker } from './tool/run/circuit-breaker.ts'
export { type FetchJsonOptions, fetchJson } from './tool/run/fetch-json.ts'
export { retryCall } from './tool/run/retry-call.ts'
export { withTimeout } from './tool/run/with-timeout.ts'
export { type JsonSchema, jsonSchema, type Schema, type SchemaInput, type SchemaOutput } from './tool/schema.ts'
export { createRegistry } from './tool/search/create-registry.ts'
export type { Embedder } from './tool/search/embedder.ts'
export { localEmbedder } from './tool/search/local-embedder.ts'
export type { Registry, Tools } from './tool/search/registry.ts'
export { toJsonSchema } from './tool/to-json-schema.ts'
export type {
  Action,
  Check,
  ExecuteContext,
  FunctionTool,
  GraphTool,
  PrepareContext,
  ReconcileContext,
  Tool,
  ToolContext,
  Toolkit,
  ToolSpec,
  WaitTool,
} from './tool/tool.ts'
export { ToolError, type ToolResult } from './tool/tool-result.ts'
export { type Validation, validate } from './tool/validate.ts'
export { type AnthropicTool, type OpenAITool, toAnthropicTool, toOpenAITool } from './tool/vendor-formats.ts'
export type { Clock } from './value/clock.ts'
export { inertText } from './value/inert-text.ts'
export { parseJson } from './value/parse-json.ts'
export { toJson } from './value/to-json.ts'
