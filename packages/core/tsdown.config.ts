import { library } from '../../tsdown.base.ts'

export default library({
  index: 'src/index.ts',
  provider: 'src/model/provider/index.ts',
  sqlite: 'src/sqlite/index.ts',
  testing: 'src/testing/index.ts',
})
