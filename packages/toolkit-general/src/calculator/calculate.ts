import { defineTool } from '@capstan/core'
import { z } from 'zod'

/** The tool `general_calculate`. */
export function calculate() {
  return defineTool({
    name: 'general_calculate',
    description:
      'A calculator for exact decimal arithmetic: add, subtract, multiply, divide, powers and percentages. Use it for any sum instead of working it out.',
    input: z.object({
      expression: z
        .string()
        .max(1000)
        .describe(
          'Such as "0.25 * 64000.5" or "15% of 80". Functions: abs, round(x, places), floor, ceil, sqrt, min, max, ln, log10, exp.',
        ),
    }),
    pure: true,
    async execute({ expression }) {
      const { evaluate } = await import('./evaluate.ts')
      return evaluate(expression)
    },
  })
}
