import { licenceNotices } from '../../scripts/licence-notices.ts'
import { library } from '../../tsdown.base.ts'

export default library(
  { index: 'src/index.ts' },
  // Loading these from their own packages would take longer than all the rest.
  {
    deps: { onlyBundle: ['@exodus/bytes', 'papaparse'] },
    plugins: [licenceNotices('@capstan/backtest bundles these packages.')],
  },
)
