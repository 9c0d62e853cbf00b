export { type CrashTestOptions, crashAtEveryStep } from './crash-at-every-step.ts'
export { defaultsOf } from './defaults-of.ts'
export { type Evaluation, type EvaluationCase, evaluate } from './evaluate.ts'
export { replay } from './replay/replay.ts'
export {
  type Script,
  type ScriptedCall,
  type ScriptedModel,
  type ScriptedModelOptions,
  type ScriptedReply,
  scriptedModel,
} from './scripted-model.ts'
export { type SimulatedRuntime, simulatedRuntime } from './simulated-runtime.ts'
export { type StoreTest, storeSuite } from './store-suite.ts'
export { type TestClock, testClock } from './test-clock.ts'
export { type TestRuntime, type TestRuntimeOptions, testRuntime } from './test-runtime.ts'
