# Each error code by area: what it means, then what to do. docs/reference/errors.md is made from this.

Anywhere:
  CANCELLED:
    - The call was cancelled.
    - Call again if it is still wanted.
  INVALID_AMOUNT:
    - Not a plain positive decimal, or too many decimals.
    - Write it like `1.5`.
  INVALID_OPTION:
    - An option is misspelt, out of range or cannot work.
    - Correct the one that the message names.
  INVALID_TIME:
    - Not an ISO 8601 time, or not an IANA zone.
    - Write `2026-03-31T14:30:00Z` and `Europe/London`.
  MISSING_KEY:
    - An account or a service needs a key that is absent or incomplete.
    - Set the option that the message names, or trade on paper.
  NOT_SUPPORTED:
    - The exchange, the chain or its RPC lacks what this needs.
    - Follow the hint.
  NO_PRICE:
    - A market or token has no price, or a spend or a position has none under a USD limit.
    - Use another market, give the toolkit a price source, use limits by asset, or write the position off.
  UNEXPECTED:
    - An error that carries no code.
    - Read the message.

Graphs:
  CRASH_TEST_FAILED:
    - A recovered run ended differently.
    - Reach time, randomness and I/O through `ctx`.
  FAN_OUT_LIMIT:
    - A map has over 100,000 items.
    - Work in pages.
  INVALID_GRAPH:
    - An unknown or unreachable node, a dead end, a bad option, an agent with no model, or a ring of handoffs.
    - Mend what the message names.
  INVALID_INPUT:
    - A run's input, id, thread, user or time is wrong.
    - Pass what the message names.
  INVALID_ROUTE:
    - A route chose a target that it did not declare.
    - Add the target.
  INVALID_UPDATE:
    - A node's or `runtime.update`'s update does not fit the state.
    - Use known keys, with values of their types.
  JOIN_FAILED:
    - Too few branches can succeed.
    - Read the branches' errors in the message.
  NESTING_LIMIT:
    - Graphs are nested over 32 deep.
    - Look for a graph that calls itself.
  NODE_FAILED:
    - Your code threw.
    - Read the message; add `retry` or `.onError`.
  NODE_TIMEOUT:
    - An attempt outlasted `timeoutMs`.
    - Raise it, or retry.
  NOT_ALLOWED_HERE:
    - "`ctx` was used to wait or write inside a step."
    - Call it from the node.
  STEP_FAILED:
    - Your code threw.
    - Read the message; add `retry` or `.onError`.
  STEP_LIMIT:
    - The graph or agent reached its limit of steps.
    - Raise `limits.steps`, or work in pages.
  VALUE_NOT_STORABLE:
    - A value cannot be journaled.
    - Store plain data, or a reference.
  VALUE_TOO_LARGE:
    - A value cannot be journaled.
    - Store plain data, or a reference.

Runs:
  ACTION_SETTLED:
    - Thrown by `ctx.commit` in an action that someone else has taken over.
    - Let it propagate, and send nothing.
  AMBIGUOUS_RUN:
    - Several users have this run id.
    - Pass `user`.
  ID_CONFLICT:
    - The id belongs to a run with other input.
    - Use a new id.
  ID_USED:
    - The id belongs to a run that acted and was pruned.
    - Use a new id.
  INBOX_FULL:
    - A run has 1,000 unread messages.
    - See that the run receives that name.
  INVALID_ANSWER:
    - The answer fails the question's schema.
    - Answer again. If only a refinement fails, the node asks anew.
  INVALID_MESSAGE:
    - A message misses its schema, or is over 64 KiB.
    - Mend it.
  INVALID_SCHEDULE:
    - A cron line never fires, or a zone, name or input is wrong.
    - Mend what the message names.
  LEASE_LOST:
    - Thrown by `ctx.commit` in an action that someone else has taken over.
    - Let it propagate, and send nothing.
  MIGRATION_FAILED:
    - A migration threw, named no node, or needs the old version.
    - Mend it or add that version, and resume.
  NEEDS_ATTENTION:
    - A worker with no notifier met trouble, such as a failed run.
    - Read the message, and see `capstan status`.
  NODE_STRAYED:
    - A node did not repeat a journaled call.
    - Resume with the old code, or cancel.
  NOTIFY_FAILED:
    - A notifier threw or hung. Its notices are kept and offered again.
    - Mend the notifier.
  NOT_RETRYABLE:
    - The run has not failed in a node.
    - Follow the message.
  REQUEST_CLOSED:
    - Someone has already responded the other way.
    - Look at the run.
  REQUEST_NOT_FOUND:
    - No such id for this user in this store.
    - Check the id, user and store.
  RUNTIME_CLOSED:
    - A run was started after `close`.
    - Create another runtime.
  RUN_ENDED:
    - An update or message came after the run's end.
    - Start a new run.
  RUN_HELD:
    - The run came from a backup, and may have acted since.
    - Check the venue, then `release` it.
  RUN_NOT_FOUND:
    - No such id for this user in this store.
    - Check the id, user and store.
  UNKNOWN_GRAPH:
    - This runtime lacks the graph or its version.
    - Add it to `graphs`.
  WRONG_MODE:
    - The run was begun in another mode (sandbox, paper or live), or acted in a second one.
    - Use the flags, toolkits and `trading` setting that it was begun with, or cancel it.
  WRONG_PROJECT:
    - The run belongs to another project.
    - Drive it from that project, or `claim` it.
  WRONG_REQUEST_KIND:
    - An approval was answered, or the like.
    - Use the method that the message names.

Actions:
  ACTION_FAILED:
    - It took place and failed.
    - See `spent` in `run.actions`.
  ACTION_NOT_ALLOWED:
    - It was called in a tool, a step or a race.
    - Act in a node that follows.
  APPROVAL_EXPIRED:
    - It was not approved and sent in time.
    - Ask again, for a fresh plan.
  BATCH_STOPPED:
    - An earlier action of the batch did not succeed.
    - Read each result.
  INSUFFICIENT_FUNDS:
    - Too little is free.
    - Spend less, cancel an open order, or add funds.
  INVALID_BATCH:
    - A batch is malformed, or has over 100 actions.
    - Mend what the message names.
  INVALID_PLAN:
    - "`prepare` threw, or returned a wrong shape."
    - Mend the arguments or the action.
  INVALID_SETTLEMENT:
    - "`settle` was given a wrong shape."
    - Pass a status, and decimal strings in `spent` and `received`.
  NOT_DONE:
    - It was certainly not placed.
    - Order again if you still want it.
  NOT_SENT:
    - "Nothing was sent: the deadline passed, or it failed first."
    - It is safe to ask again.
  POLICY_DENIED:
    - The policy denied it, threw or hung.
    - Read the reason.
  POLICY_FAILED:
    - The policy denied it, threw or hung.
    - Read the reason.
  PREPARE_FAILED:
    - "`prepare` threw, or returned a wrong shape."
    - Mend the arguments or the action.
  REJECTED:
    - A person said no.
    - Nothing.
  SCOPE_BLOCKED:
    - It waits, or ran out of time, behind an unknown outcome on its venue.
    - Run a worker, or settle that outcome.
  SCOPE_MISMATCH:
    - This process has another account or mode.
    - Resume where that account is configured.
  SEND_DEADLINE_PASSED:
    - It was certainly not placed.
    - Order again if you still want it.
  STORE_NOT_DURABLE:
    - A live action met a store in memory.
    - Use `sqliteStore` or `postgresStore`.
  WITHDRAWN:
    - Its node or run stopped before it was sent.
    - Nothing.

Policy and positions:
  ASSET_NOT_ALLOWED:
    - An asset is not on the list.
    - Add it to `allowedAssets`.
  FROZEN:
    - Trading is frozen.
    - Read the reason, then unfreeze.
  INVALID_POLICY:
    - A limit is misspelt or malformed.
    - Fix what the message names.
  INVALID_POSITION:
    - "`adopt` was given what the account does not hold."
    - Follow the message.
  INVALID_SPEND:
    - An action's `prepare` gave an amount that is not a plain decimal.
    - Fix the action.
  NO_POSITION:
    - A stop would protect more than the free position.
    - Protect less, or adopt the rest.
  OVER_ACTION_LIMIT:
    - One action spends too much.
    - Spend less, or raise the limit.
  OVER_BRACKET:
    - A bracket's leg would sell more than the bracket holds.
    - Look at the position and its open orders.
  OVER_DAILY_LIMIT:
    - The 24-hour cap has no room for it.
    - Wait, cancel resting orders or settle unknown outcomes.
  OVER_HOURLY_LIMIT:
    - Too many actions in the last hour.
    - Wait.
  OVER_LOSS_LIMIT:
    - The loss of 24 hours has reached its limit.
    - Wait. Positions can be sold.
  OVER_POSITION_LIMIT:
    - The position would be too large.
    - Buy at most what the message gives.
  RECIPIENT_NOT_ALLOWED:
    - The recipient is not on the list.
    - Add the address to `allowedRecipients`.
  VENUE_NOT_ALLOWED:
    - The exchange or chain is not on the list.
    - Add it to `allowedVenues`.

Agents and models:
  CALL_CUT_OFF:
    - A call in a model's reply was cut off, and did not run.
    - "Nothing: the model is told."
  COST_LIMIT:
    - The run reached `limits.usd`.
    - Ask for less at once, or raise it.
  INVALID_FORK:
    - That node never ran, or another branch's call was then in flight and has no result.
    - Choose another node.
  INVALID_OUTPUT:
    - Three answers did not fit `output`.
    - Simplify the schema, or use a stronger model.
  INVALID_SKILL:
    - A skill cannot be read, or a path leaves its folder.
    - Correct the file that the message names.
  MODEL_AUTH:
    - The key is missing or refused, or the account has no credit.
    - Set the variable that the message names, or check the billing.
  MODEL_BAD_REPLY:
    - The reply cannot be read, is endless, or ended for an unknown reason. None of its calls ran.
    - Check that `baseURL` names a server of this kind.
  MODEL_BAD_REQUEST:
    - The server refused the request, or has no such model.
    - Check `model`, `baseURL` and the options.
  MODEL_CONTEXT_OVERFLOW:
    - The request does not fit, even after a summary.
    - Send less, offer fewer tools, or use a larger context.
  MODEL_CUT_OFF:
    - The answer reached the model's token limit.
    - Raise `maxOutputTokens`.
  MODEL_PRICE_UNKNOWN:
    - "`limits.usd` is set, and a model under it has no known price."
    - Give the model a `price`.
  MODEL_RATE_LIMITED:
    - Every attempt was rate limited.
    - Try later, or add a fallback.
  MODEL_REFUSED:
    - The model refused to answer.
    - Rephrase the question.
  MODEL_TIMEOUT:
    - The server stayed silent on every attempt.
    - Raise `timeoutMs`.
  MODEL_UNAVAILABLE:
    - No connection, a server error or a cut stream, on every attempt.
    - Check the network, or add a fallback.
  REPEATED_FAILURE:
    - The model kept making one failing call.
    - Fix the cause, which the message quotes.
  REPLAY_DIVERGED:
    - The code does something else than the run did, at the step that is named.
    - Undo the change, or export a new run.
  SCRIPT_ENDED:
    - A `scriptedModel` was asked more often than it has replies.
    - Add a reply, or pass a function.
  TIME_LIMIT:
    - The run reached that limit.
    - Ask for less at once, or raise it.
  TOKEN_LIMIT:
    - The run reached that limit.
    - Ask for less at once, or raise it.

Tools:
  BAD_EMBEDDING:
    - The embedder gave too few vectors, or vectors of different sizes.
    - Check the embedder, and give each model its own `id`.
  CIRCUIT_OPEN:
    - The tool was not called, because it keeps failing.
    - Wait for the time in the message.
  DUPLICATE_TOOL:
    - Two different tools have one name.
    - Rename one, or make the toolkit once and share it.
  EMBEDDER_MISSING:
    - "`@huggingface/transformers` could not be loaded."
    - "Install it; in a bundle, pass `load: () => import(…)`."
  INVALID_ARGUMENTS:
    - The arguments do not fit the schema. The tool did not run.
    - Fix what the message names. A model is told, and its run goes on.
  INVALID_SCHEMA:
    - A schema cannot be written as JSON Schema, or compiled.
    - "Describe JSON values only: take dates and big numbers as strings."
  INVALID_SEARCH:
    - The query is not text, or the limit is not a whole number.
    - Fix the call.
  INVALID_TOOL:
    - A definition lacks a part or has an unknown option, or what was given is not a tool.
    - Use `defineTool`; call and await toolkit functions; await a schema that is a promise.
  OUTCOME_UNKNOWN:
    - A tool that writes was cut off, or gave no result.
    - Find out whether it took effect before repeating it.
  RATE_LIMITED:
    - The service or exchange asked us to slow down.
    - Wait, or raise the plan's limit.
  SERVICE_AUTH:
    - HTTP 401, 402 or 403.
    - Check the key and its plan.
  SERVICE_BAD_REPLY:
    - The body is not JSON, is too large or has another shape.
    - Try later; if it lasts, the service's API has changed.
  SERVICE_ERROR:
    - HTTP 408 or 5xx.
    - Try later.
  SERVICE_REFUSED:
    - Any other failing status, or a redirect.
    - Check the arguments and the base URL.
  SERVICE_UNREACHABLE:
    - "`fetchJson` got no reply."
    - Check the network.
  TOOL_FAILED:
    - The tool threw something other than a `CapstanError`, or a LangChain tool returned an error.
    - Read the message, and fix the tool.
  TOOL_TIMEOUT:
    - A read ran out of time on every attempt.
    - Try later, or raise `timeoutMs`.
  TOOL_UNAVAILABLE:
    - The tool threw a network error.
    - Check the network.
  UNKNOWN_TOOL:
    - No tool has that name.
    - Correct the name. A model is told, and its run goes on.

Exchanges:
  AMBIGUOUS_SYMBOL:
    - The symbol fits no market, or several.
    - Use one of the candidates.
  BRACKET_BUSY:
    - The bracket is still buying or selling.
    - Wait for it, or cancel it.
  BRACKET_CHANGED:
    - The bracket or its position moved meanwhile. Nothing was sent.
    - Look at it, and ask again.
  BRACKET_UNGUARDED:
    - A bracket holds coins that it could neither protect nor sell.
    - Read the reason, then sell them or protect them again.
  EXCHANGE_AUTH:
    - The exchange refused the key.
    - Check the key and its permissions.
  EXCHANGE_ERROR:
    - The exchange refused a read.
    - Follow its message.
  EXCHANGE_NOT_COVERED:
    - We have no look-up for this exchange.
    - Use one of the nine, or set `allowNoLookup`.
  EXCHANGE_REQUIRED:
    - The call must name its exchange, or its market.
    - Add the argument.
  EXCHANGE_UNAVAILABLE:
    - No reply, or none that could be read. Reads are retried.
    - Check the network.
  INVALID_BRACKET:
    - A stop, target or trail is on the wrong side or out of range.
    - Use the figure in the hint.
  INVALID_ORDER:
    - The fields do not fit the order's type.
    - Apply the fix in the message.
  INVALID_PERIOD:
    - The indicator takes no period.
    - Leave it out.
  LIST_TOO_LONG:
    - The open orders could not all be read.
    - List one market at a time.
  MARKET_CLOSED:
    - The market is a derivative, or is not trading.
    - Use an open spot market.
  NOT_CANCELLED:
    - The cancel was lost, and the order is still open.
    - Cancel it again.
  NOT_ENOUGH_CANDLES:
    - The market's history is too short.
    - Use a shorter timeframe or period.
  NOT_PLACED:
    - The order never reached the exchange.
    - Order again if it is still wanted.
  NOT_SPOT:
    - The market is a derivative, or is not trading.
    - Use an open spot market.
  NO_WORKER:
    - The exchange holds no stops, and no worker is alive to watch one.
    - Start `capstan worker`, or call `runtime.work`.
  ORDER_NOT_FOUND:
    - There is no such order, or it has ended.
    - List the open orders.
  ORDER_NOT_OPEN:
    - There is no such order, or it has ended.
    - List the open orders.
  ORDER_REJECTED:
    - The exchange refused the order or the cancel.
    - Follow its message.
  ORDER_TOO_LARGE:
    - The rounded size is outside the market's limits.
    - Use the size that the message names.
  ORDER_TOO_SMALL:
    - The rounded size is outside the market's limits.
    - Use the size that the message names.
  PARTIAL_FILL:
    - A market order filled only in part, and the rest was cancelled.
    - Order only the rest.
  PRICE_MOVED:
    - The price passed the approved worst price, or the stop price. Nothing traded.
    - Order again.
  PRICE_OUT_OF_BAND:
    - The limit lies beyond the band of the market, or of its stop price.
    - Use a stop, or a nearer price.
  REGION_BLOCKED:
    - The exchange does not serve this region.
    - Use another exchange.
  SEND_TOO_LATE:
    - The deadline passed, or ccxt failed before sending. Nothing was sent.
    - Order again.
  SLIPPAGE_TOO_HIGH:
    - The book is too thin within the band.
    - Order less, or use a limit.
  SYMBOL_REQUIRED:
    - The call must name its exchange, or its market.
    - Add the argument.
  UNKNOWN_EXCHANGE:
    - Not a ccxt id, or not set up for this user.
    - Use one that the message lists.
  UNKNOWN_SYMBOL:
    - The symbol fits no market, or several.
    - Use one of the candidates.
  UNKNOWN_TIMEFRAME:
    - The exchange has no such candles.
    - Use one that the message lists.

Backtests:
  FILE_UNWRITABLE:
    - The command could not write a report, fills or candles.
    - Name a file that you can write to.
  INVALID_CANDLES:
    - Candles cannot be read or used.
    - Mend the row that the message names.
  NOT_IN_BACKTEST:
    - A tool that is not simulated, `pure` or given in `tools` was called, or an action was given in `tools`.
    - Give a stand-in for a read in `tools`.

Chains:
  ALREADY_MINED:
    - It is too late to replace it.
    - Look the transaction up.
  ALREADY_PENDING:
    - The same transaction is pending, or is being cancelled.
    - Wait, speed it up or cancel it.
  BELOW_RENT_MINIMUM:
    - Either side would be left with too little SOL to exist.
    - Change the amount.
  BLOCK_NOT_FOUND:
    - The node or the store does not have it.
    - Check the value and the chain.
  CALL_REVERTED:
    - The signature, arguments or answer do not fit, or the call reverted.
    - Check them against the contract.
  CHAIN_MISMATCH:
    - The RPC serves another chain, or a real one is marked as simulated.
    - Correct `rpcUrl` or `chain`.
  DEADLINE_PASSED:
    - It was not mined in time.
    - Ask again.
  ENS_NOT_FOUND:
    - The name is invalid, or has no address.
    - Check it, and see `offchainNames`.
  ENS_UNAVAILABLE:
    - No configured chain has ENS.
    - Add `ethereum`.
  FEES_ROSE:
    - The price or amount of gas passed what was approved.
    - Ask again.
  FUNCTION_NOT_LISTED:
    - The function is not in `writes`.
    - List it.
  HEALTH_TOO_LOW:
    - It would pass the floor, or Aave's own limit.
    - Take less, repay, or supply more.
  HOST_NOT_LISTED:
    - The host, its port or the method is not listed, or the URL is not https.
    - Add it to `x402.hosts`.
  INSUFFICIENT_GAS:
    - The wallet cannot cover the gas, or the fee and rent.
    - Send less, or fund it.
  INVALID_ABI:
    - The signature, arguments or answer do not fit, or the call reverted.
    - Check them against the contract.
  INVALID_ADDRESS:
    - A wrong length or checksum, an address of another chain, or an unknown contact.
    - Copy it again from its source.
  INVALID_ENS_NAME:
    - The name is invalid, or has no address.
    - Check it, and see `offchainNames`.
  INVALID_WALLET:
    - The user has no wallet, or it cannot sign.
    - Correct `wallet`.
  NOT_A_TOKEN:
    - The address is not an ERC-20 or a mint there.
    - Check the chain.
  NOT_DELIVERED:
    - A payment was sent, and no data came.
    - Read whether it was paid before asking again.
  NO_ALLOWANCE:
    - There is nothing to revoke.
    - Nothing.
  NO_DEBT:
    - Nothing is owed in that token.
    - Nothing.
  NO_LIQUIDITY:
    - The rest is lent out.
    - Take what is free, or wait.
  NO_MARKET:
    - The token has no open market there, or the vault takes another.
    - See `lend_get_markets`.
  NO_PRICE_FEED:
    - No feed for that asset.
    - Add one to `feeds`.
  NO_ROUTE:
    - No route pays anything.
    - Check the tokens, the chain and the amount.
  NO_WALLET:
    - The user has no wallet, or it cannot sign.
    - Correct `wallet`.
  OVER_HOST_LIMIT:
    - The price passes a cap of the host.
    - Wait, or raise it.
  PRICE_IMPACT_TOO_HIGH:
    - The pools are too thin for the amount.
    - Swap less.
  RPC_ERROR:
    - The node refused a request.
    - Read its words in the message.
  RPC_UNAVAILABLE:
    - No answer, a refused key, a rate limit or a node that lags.
    - Try again, or use another RPC.
  SAME_TOKEN:
    - Both sides are one asset.
    - Wrap or unwrap instead.
  SECURITY_RISK:
    - "Denied: GoPlus flags the token or recipient as dangerous."
    - Do not go on; if you know better, add it to `trusted`.
  SECURITY_UNKNOWN:
    - "Denied: GoPlus could not clear it, under `onUnknown: 'deny'`."
    - Try later, or add it to `trusted`.
  SIGNER_FAILED:
    - The signer threw, or signed something else. Its own words are withheld.
    - Check the signer.
  SIMULATION_FAILED:
    - It would revert, or the token answers `false`.
    - Read the reason.
  SLIPPAGE_EXCEEDED:
    - The output would be, or was, under the minimum.
    - Get a new quote.
  STALE_PRICE:
    - A feed is old or not positive, or the sequencer is down.
    - Try later. Exits, withdrawals, repayments, revocations and cancels go on.
  TOKEN_REFUSED:
    - It was mined, but the token logged nothing. The amount stays charged.
    - Check the balance first.
  TRANSACTION_EXPIRED:
    - It never landed, and never can.
    - It is safe to ask again.
  TRANSACTION_NOT_FOUND:
    - The node or the store does not have it.
    - Check the value and the chain.
  TRANSACTION_REPLACED:
    - Another transaction took its nonce.
    - It is safe to ask again.
  TRANSACTION_REVERTED:
    - It was mined and failed.
    - Read the reason.
  UNKNOWN_CHAIN:
    - A plan's chain is not configured here.
    - Add it to `chains`.
  UNKNOWN_TOKEN:
    - The symbol is not listed on that chain.
    - Give its address, or add it to `tokens`.
  UNPLANNED_APPROVAL:
    - The call would let another account take the wallet's assets.
    - Grant an exact amount with `evm_approve_token`.
  UNSAFE_RECIPIENT:
    - The zero address, a precompile, a token or mint, a token or nonce account, or a contract or program that is not a contact.
    - Give the wallet's own address, or list it in `contacts`.
  UNSAFE_TRANSACTION:
    - It has a durable nonce or an unlisted program, or does more than was approved.
    - Check the token and `jupiter.url`.
  UNSAFE_VAULT:
    - The vault would mint too few shares.
    - Use another.
  UNSUPPORTED_PAYMENT:
    - The server wants another scheme than `exact` in a configured chain's USDC, or an authorisation of over a day.
    - Configure its chain, or use another API.

Everyday tools:
  EDIT_MISMATCH:
    - The passage is absent, or occurs more than once.
    - Copy a longer, exact passage.
  FILE_ERROR:
    - The system refused.
    - Check permissions and free space.
  FILE_EXISTS:
    - A write would replace a file.
    - "Edit it, or pass `overwrite: true`."
  FILE_NOT_FOUND:
    - There is no such file.
    - List the folder.
  INVALID_EXPRESSION:
    - The calculator cannot read it, or it has no finite result.
    - Use plain numbers and the operators that the tool lists.
  NOTE_NOT_FOUND:
    - No note of this user has that id.
    - Recall the notes to see their ids.
  NOT_TEXT:
    - It is a folder, binary or over 5 MB.
    - Handle it yourself.
  OUTSIDE_WORKSPACE:
    - The path leaves the workspace, or passes a broken link.
    - Use a relative path inside it.
  PLACE_NOT_FOUND:
    - No place has that name.
    - Use one of the names in the message, or a nearby city.
  PROGRAM_NOT_FOUND:
    - The shell or Python could not be started.
    - Install it, or set `executable`.
  PROTECTED_FILE:
    - The file is out of reach.
    - Handle it yourself.

Sandbox:
  INVALID_SANDBOX_STATE:
    - The chain's `stateFile` cannot be opened, or holds something else.
    - Name another file, or delete it.
  SANDBOX_CHAIN_REFUSED:
    - Anvil refused a request made with `rpc`.
    - Read its words in the message.
  SANDBOX_CHAIN_UNAVAILABLE:
    - Anvil did not start, or the pools could not be filled.
    - Reinstall, with optional dependencies.
  SANDBOX_FAILED:
    - The exchange's port is taken, its state file cannot be opened, or LiteSVM has no build here.
    - Leave the port out, move the file away, or use WSL.

MCP and other frameworks:
  MCP_CALL_REFUSED:
    - The server turned the call away.
    - Check the arguments and credentials.
  MCP_CLOSED:
    - A tool was called after `close()`.
    - Close after the last run.
  MCP_CONNECT_FAILED:
    - The server did not start, answer or accept the headers.
    - Run its command in a terminal, or check its URL.
  MCP_INVALID_CONFIG:
    - An option of a client or server is wrong.
    - Fix the field that the message names.
  MCP_LISTEN_FAILED:
    - The port is taken or not valid.
    - Choose another.
  MCP_NO_RESULT:
    - The connection was lost during a read-only call.
    - Call it again.
  MCP_REPLY_TOO_LARGE:
    - A read-only tool's reply passed `maxReplyBytes`.
    - Ask for less, or raise the limit.
  MCP_TIMEOUT:
    - A read-only tool did not answer in time.
    - Call it again, or raise `timeoutMs`.
  MCP_TOOL_ERROR:
    - The tool ran and reported a failure.
    - Read its text and details in the message.
  REPEATED_CALL:
    - A model or client repeated a graph that has just acted.
    - Use the earlier result, or wait ten minutes.
  STILL_RUNNING:
    - The call has not ended.
    - Call `capstan_get_result` later.

Stores and Temporal:
  STORE_AUTH:
    - Postgres refused the login.
    - Check the user, the password and `pg_hba.conf`.
  STORE_BAD_URL:
    - The URL or schema name is malformed.
    - Percent-encode the password. Keep the schema to lower-case letters, digits and `_`.
  STORE_BUSY:
    - Another process held the SQLite file's write lock for too long.
    - Let that process go on, or end it.
  STORE_CANNOT_OPEN:
    - The path cannot be a file, or the database is missing or has the wrong TLS, encoding or isolation.
    - Correct what the message names.
  STORE_COMMIT_UNKNOWN:
    - Postgres went away during a commit, which was made whole or not at all.
    - Bring it back. A worker resumes the run.
  STORE_CORRUPT:
    - The SQLite file is damaged.
    - Restore a backup, or use `.recover` in `sqlite3`.
  STORE_FAILED:
    - The database refused an operation for another reason.
    - Read the reason in the message. Nothing changed.
  STORE_FULL:
    - The disk is full.
    - Free some space. What was committed is whole.
  STORE_IN_USE:
    - A store was in use during a copy.
    - Stop its processes, delete any partial copy, and copy again.
  STORE_IO:
    - The system failed a read or write of the SQLite file.
    - Check the disk and any quota.
  STORE_NOT_A_STORE:
    - The file or schema holds something else.
    - Choose another. It was not changed.
  STORE_NOT_EMPTY:
    - The target of a copy holds data.
    - Copy into a new file, database or schema.
  STORE_READ_ONLY:
    - The file, folder or database cannot be written.
    - Fix the permissions, or connect to the primary.
  STORE_SEALED:
    - The store was copied elsewhere, or is a copy that was not finished.
    - Use the copy. This one can still be read.
  STORE_TOO_NEW:
    - A newer Capstan wrote it.
    - Upgrade. It was not changed.
  STORE_UNAVAILABLE:
    - Postgres cannot be reached.
    - Check the host, the port and the server.
  TEMPORAL_AUTH:
    - Temporal refused access.
    - Check the API key or client certificate, and the namespace.
  TEMPORAL_NAMESPACE:
    - The namespace does not exist.
    - Check the name, or make it with `temporal operator namespace create`.
  TEMPORAL_UNAVAILABLE:
    - Temporal cannot be reached. At start-up it is thrown; later it goes to `onError`.
    - Check the address, the TLS settings and the server.

The command:
  DEMO_FAILED:
    - The demo's child process ended early.
    - Run `capstan doctor --sandbox`.
  FILE_UNREADABLE:
    - A file is missing, over 1 MB, or not UTF-8 or UTF-16.
    - Check the path, and save the file as UTF-8.
  INIT_FAILED:
    - The project could not be written.
    - Name a folder that you can write to.
  INVALID_CONFIG:
    - A file holds something that cannot be used, or could be read in two ways.
    - Fix the line that the message names.
  INVALID_GRAPH_FILE:
    - The file does not load, or exports no graph.
    - Fix what the message names. `CAPSTAN_DEBUG=1` adds a stack trace.
  NO_ACCOUNT:
    - The question is about an exchange account or a wallet, and none is set up.
    - Add its key to capstan.yaml, name an address, or use `--sandbox`.
  NO_MODEL:
    - The question needs a model and there is none.
    - Set a provider's key, or start Ollama.
  PACKAGE_MISSING:
    - Postgres or Temporal was asked for, and its package is absent.
    - Install it in the project or beside the command.
  SANDBOX_ONLY:
    - A live action was attempted under `--sandbox`.
    - Call the command's tools by name, or drop the flag.
  USAGE:
    - A command, flag or argument is wrong.
    - See `capstan COMMAND --help`.

HTTP:
  BODY_TOO_LARGE:
    - 413. The body is over `maxBodyBytes`.
    - Send less, or raise the limit.
  DIRECT_CALLS_OFF:
    - 403. `directCalls` is false.
    - Start a run of a graph.
  FOREIGN_HOST:
    - 403. The `Host` is not in `hosts`.
    - Use the printed address, or add the name.
  FOREIGN_ORIGIN:
    - 403. The page's origin is not in `origins`.
    - Add it, if the site is yours.
  FOREIGN_USER:
    - 403. A user named another in `?user=`.
    - Leave it out.
  GRAPH_NOT_FOUND:
    - 404. There is none of that name.
    - See `/openapi.json`, `/graphs` or `/tools`.
  INTERNAL:
    - 500. Something unexpected was thrown.
    - Read the server's log. Repeat only with the same idempotency key.
  INVALID_JSON:
    - 400. The body is not JSON in UTF-8, or was cut off.
    - Send one JSON object.
  INVALID_REQUEST:
    - 400. A field, parameter or header is wrong.
    - Correct the one that the message names.
  METHOD_NOT_ALLOWED:
    - 405. The path does not take that method.
    - Use one in the `Allow` header.
  NOT_JSON:
    - 415. The body is not marked as JSON.
    - "Send `Content-Type: application/json`."
  OPERATOR_ONLY:
    - 403. A user tried what only the operator may do.
    - Ask the operator.
  PORT_IN_USE:
    - "Thrown by `serve`: the port is taken."
    - Choose another, or 0 for any.
  ROUTE_NOT_FOUND:
    - 404. There is none of that name.
    - See `/openapi.json`, `/graphs` or `/tools`.
  SHUTTING_DOWN:
    - 503. The server is stopping.
    - Try again when it is back.
  TOOL_NOT_FOUND:
    - 404. There is none of that name.
    - See `/openapi.json`, `/graphs` or `/tools`.
  TOO_MANY_REQUESTS:
    - 429. Over `maxRequestsPerMinute`.
    - Wait for `Retry-After` seconds.
  TOO_MANY_STREAMS:
    - 429. Over `maxStreams`.
    - Close a stream.
  UNAUTHENTICATED:
    - 401. No valid credentials.
    - Send the bearer token.

Telegram and alerts:
  ALERT_REFUSED:
    - The log's record of a refused alert.
    - Read its reason.
  INVALID_ALERT:
    - The body is no JSON object with a `time`.
    - Mend the message.
  TELEGRAM_BAD_TOKEN:
    - Telegram does not know the token.
    - Copy it from BotFather.
  TELEGRAM_CONFLICT:
    - Another program or a webhook has this bot.
    - Give each store its own bot.
  TELEGRAM_REFUSED:
    - A chat is closed to the bot.
    - Send `/start` there.
  TELEGRAM_STRANGER:
    - Someone unlisted was ignored.
    - List them, or nothing.
  TELEGRAM_UNAVAILABLE:
    - An outage or rate limit.
    - "Wait: notices are kept."
