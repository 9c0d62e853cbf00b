import { CircleAlert, LoaderCircle, type LucideIcon } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import type { Resource } from '../api/use-resource.ts'

/** Draws a resource's data, or says that it is loading or why it could not be read. */
export function Loaded<Value>(props: { resource: Resource<Value>; children(data: Value): ComponentChildren }) {
  const { data, error } = props.resource
  if (data !== undefined) return props.children(data)
  return error ? <Problem>{error.message}</Problem> : <Working>Loading…</Working>
}

/** Says that something is under way. */
export function Working({ children }: { children: ComponentChildren }) {
  return (
    <p class="working" role="status">
      <LoaderCircle size={15} class="spin" />
      {children}
    </p>
  )
}

/** An error, announced to screen readers. With no children it draws nothing. */
export function Problem({ children }: { children?: ComponentChildren }) {
  if (!children) return null
  return (
    <p class="notice bad" role="alert">
      <CircleAlert size={16} />
      <span>{children}</span>
    </p>
  )
}

/** Says that there is nothing here, and what would put something here. */
export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon
  title: string
  children: ComponentChildren
}) {
  return (
    <div class="empty">
      <Icon size={44} strokeWidth={1.6} />
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  )
}
