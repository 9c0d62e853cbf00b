// What every stand-in has in common.
export const bids = [['49990', '10']]
export const asks = [['50000', '10']]
export const now = () => Date.now()
export const iso = () => new Date().toISOString()
export const failing = (status, body) => ({ $status: status, body })
