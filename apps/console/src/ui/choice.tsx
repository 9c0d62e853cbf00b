/** A row of buttons of which one is on. */
export function Choice<Option extends string>(props: {
  label: string
  options: readonly Option[]
  value: Option
  onChange(option: NoInfer<Option>): void
}) {
  return (
    <fieldset class="choice" aria-label={props.label}>
      {props.options.map((option) => (
        <button key={option} type="button" aria-pressed={option === props.value} onClick={() => props.onChange(option)}>
          {option}
        </button>
      ))}
    </fieldset>
  )
}
