import { library } from '../../tsdown.base.ts'

export default library(
  { index: 'src/index.ts', define: 'src/define.ts', chain: 'src/chain.ts' },
  // Each file that an import loads costs more than the code in it. The declarations keep the comments.
  {
    outputOptions: {
      comments: { jsdoc: false },
      codeSplitting: { groups: [{ name: 'shared', test: /(settings|secret-url|networks)\.ts$/ }] },
    },
  },
)
