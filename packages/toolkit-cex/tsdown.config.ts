import { licenceNotices } from '../../scripts/licence-notices.ts'
import { library } from '../../tsdown.base.ts'

export default library(
  { index: 'src/index.ts', feed: 'src/feed.ts' },
  // Each of these loads all that it has, from about a hundred files. Types still come from the installed zod.
  {
    deps: { onlyBundle: ['trading-signals', 'zod'], alwaysBundle: ['zod'], dts: { neverBundle: ['zod'] } },
    plugins: [licenceNotices('@capstan/toolkit-cex bundles these packages.')],
  },
)
