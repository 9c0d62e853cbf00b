/**
 * Lets timers and sockets have a turn. SQLite answers without one, so a long walk through a store would otherwise hold
 * up lease renewals and the replies to orders in flight.
 */
export const giveWay = (): Promise<void> => new Promise(setImmediate)
