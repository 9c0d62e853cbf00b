import { licenceNotices } from '../../scripts/licence-notices.ts'
import { library } from '../../tsdown.base.ts'

export default library(
  {
    index: 'src/index.ts',
    provider: 'src/model/provider/index.ts',
    sqlite: 'src/store/sqlite/index.ts',
    testing: 'src/testing/index.ts',
  },
  // Loading these from their own packages would double the time of a cold import, and of the first validation.
  {
    deps: {
      onlyBundle: [
        'xstate',
        'croner',
        'decimal.js',
        'leven',
        'ajv',
        'fast-deep-equal',
        'fast-uri',
        'json-schema-traverse',
      ],
      // Its types still come from the installed package.
      alwaysBundle: ['decimal.js'],
      dts: { neverBundle: ['decimal.js'] },
    },
    // Three quarters of a cold import is parsing. Lines and the names of functions stay, so stack traces still read.
    minify: { compress: true, mangle: { keepNames: true }, codegen: { removeWhitespace: false, asciiOnly: true } },
    outputOptions: { comments: { jsdoc: false } },
    plugins: [licenceNotices('@capstan/core bundles these packages.')],
  },
)
