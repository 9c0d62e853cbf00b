import { useEffect, useState } from 'preact/hooks'

let skewMs = 0

/** Sets the page's clock by the server's, which is the one that expires approvals. */
export function setServerTime(time: string): void {
  skewMs = Date.parse(time) - Date.now()
}

/** The server's time in epoch milliseconds. The component is drawn again every second. */
export function useNow(): number {
  const [, tick] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000)
    return () => clearInterval(timer)
  }, [])
  return serverNow()
}

/** The server's time in epoch milliseconds, or a moment before it. */
export function serverNow(): number {
  return Date.now() + skewMs
}
