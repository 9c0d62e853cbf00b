import type { JsonSchema } from '@capstan/core'
import type { ComponentChildren } from 'preact'
import { useId, useState } from 'preact/hooks'
import { type Field, readField, toField, toFields, writeField } from './fields.ts'
import { brief, fieldOf } from './format.ts'
import { Problem } from './states.tsx'

interface Props {
  schema: JsonSchema
  /** Labels the one control of a schema that is not an object. */
  name: string
  verb: string
  busy: boolean
  /** What is used for each property that is left empty, where the schema does not say. */
  defaults?: Record<string, unknown>
  /** What the controls hold at first. */
  initial?: unknown
  /** More controls, below those of the schema. */
  children?: ComponentChildren
  onSubmit(value: unknown): void
}

/** A form made from a JSON Schema. The server does the checking; this only turns text into values. */
export function SchemaForm({ schema, name, verb, busy, defaults, initial, children, onSubmit }: Props) {
  const properties = toFields(schema, defaults)
  const fields = properties ?? [toField(name, schema, true)]
  const [error, setError] = useState<string>()

  function submit(event: SubmitEvent) {
    event.preventDefault()
    const form = new FormData(event.currentTarget as HTMLFormElement)
    try {
      const entries = fields.map((field, index) => {
        const kind = (form.get(`kind ${index}`) ?? field.kind) as Field['kind']
        return [field.name, readField({ ...field, kind }, `${form.get(`${index}`)}`)]
      })
      setError(undefined)
      onSubmit(properties ? Object.fromEntries(entries) : entries[0]?.[1])
    } catch (failure) {
      setError((failure as Error).message)
    }
  }

  return (
    <form class="stack" onSubmit={submit}>
      {fields.length > 0 && (
        <div class="fields">
          {fields.map((field, index) => (
            <Control
              key={field.name}
              field={field}
              index={index}
              initial={properties ? fieldOf(initial, field.name) : initial}
            />
          ))}
        </div>
      )}
      {children}
      <Problem>{error}</Problem>
      <footer class="row">
        <button type="submit" class="button primary" aria-disabled={busy}>
          {verb}
        </button>
      </footer>
    </form>
  )
}

function Control({ field, index, initial }: { field: Field; index: number; initial: unknown }) {
  const [value, setValue] = useState(writeField(field, initial))
  const onInput = (event: Event) => setValue((event.currentTarget as HTMLInputElement).value)
  const id = useId()
  const placeholder = field.kind === 'json' ? (JSON.stringify(field.fallback) ?? '') : brief(field.fallback ?? '')
  const shared = { id, value, onInput, name: `${index}`, required: field.required, 'aria-describedby': `${id}-help` }
  return (
    <div class="field">
      <span>
        <label for={id}>{field.name}</label>
        {!field.required && <small>optional</small>}
      </span>
      {field.kind === 'choice' ? (
        <select {...shared}>
          <option value="">{placeholder ? `Default (${placeholder})` : field.required ? 'Choose…' : 'Not set'}</option>
          {field.options.map((option, position) => (
            <option key={position} value={`${position}`}>
              {brief(option)}
            </option>
          ))}
        </select>
      ) : field.kind === 'json' ? (
        <textarea {...shared} class="mono" rows={1} placeholder={placeholder || 'JSON'} spellcheck={false} />
      ) : (
        <div class="row">
          <input {...shared} placeholder={placeholder} autocomplete="off" autocapitalize="off" spellcheck={false} />
          {field.kind === 'any' && <KindOf name={field.name} index={index} initial={initial} />}
        </div>
      )}
      <small id={`${id}-help`}>{field.description}</small>
    </div>
  )
}

/** Nothing says whether this field's "5" is text or a number, so it is asked and not guessed. */
function KindOf({ name, index, initial = '' }: { name: string; index: number; initial: unknown }) {
  const [kind, setKind] = useState(typeof initial === 'string' ? 'text' : 'json')
  return (
    <select
      class="kind"
      name={`kind ${index}`}
      aria-label={`Kind of ${name}`}
      value={kind}
      onInput={(event) => setKind(event.currentTarget.value)}
    >
      <option value="text">Text</option>
      <option value="number">Number</option>
      <option value="json">JSON</option>
    </select>
  )
}
