import { licenceNotices } from '../../scripts/licence-notices.ts'
import { library } from '../../tsdown.base.ts'

export default library(
  { index: 'src/index.ts', feed: 'src/feed.ts' },
  // Its one entry point loads every indicator, in over a hundred files.
  {
    deps: { onlyBundle: ['trading-signals'] },
    plugins: [licenceNotices('@capstan/toolkit-cex bundles this package.')],
  },
)
