// Scores the command's answers with no model.
// node --conditions=capstan-source bench/questions/run.ts [seen|heldOut] [--all]   --all also prints the right answers.
import { parseArgs } from 'node:util'
import { type Mark, startExaminer } from './examiner.ts'
import { answerable, unanswerable } from './questions.ts'
import { split } from './split.ts'

const { positionals, values } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true })
const parts = (['seen', 'heldOut'] as const).filter((part) => positionals.length === 0 || positionals.includes(part))
const { truth, mark, close } = await startExaminer()
const scores = []
for (const [set, questions] of Object.entries({ answerable: answerable(truth), unanswerable: unanswerable(truth) })) {
  for (const part of parts) {
    const marks: Mark[] = []
    for (const question of split(questions)[part]) marks.push(await mark(question))
    const wanted = set === 'answerable' ? 'right' : 'declined'
    for (const { question, verdict, said } of marks) {
      if (values.all || verdict !== wanted) console.log(`${verdict.toUpperCase()}: ${question}\n${said}\n`)
    }
    const count = (verdict: Mark['verdict']): number => marks.filter((each) => each.verdict === verdict).length
    scores.push({
      set,
      part,
      asked: marks.length,
      right: count('right'),
      wrong: count('wrong'),
      declined: count('declined'),
    })
  }
}
console.table(scores)
await close()
