import type { z } from 'zod'
import type { StoreApi } from 'zustand'
import { bridge, session, whenConnected } from './bridge'

const SAVE_DELAY_MS = 150

export interface Remembered<State> {
  readonly name: string
  readonly fields: { readonly [Field in keyof State]?: z.ZodType<State[Field]> }
}

/** Keeps the named fields of a store in the user's settings, as JSON. One that fails its schema stays at its default. */
export function remember<State extends object>(
  store: StoreApi<State>,
  { name, fields }: Remembered<NoInfer<State>>,
): void {
  const names = Object.keys(fields) as (keyof State & string)[]
  whenConnected(() => {
    const json = session().settings.find((setting) => setting.name === name)?.json
    const stored = new Map(Object.entries((JSON.parse(json ?? '{}') as object | null) ?? {}))
    for (const field of names.filter((field) => stored.has(field))) {
      const parsed = fields[field]!.safeParse(stored.get(field))
      if (parsed.success) store.setState({ [field]: parsed.data } as Partial<State>)
    }

    let timer: ReturnType<typeof setTimeout> | undefined
    const save = (): void => {
      timer = undefined
      const kept = Object.fromEntries(names.map((field) => [field, store.getState()[field]]))
      bridge.saveSetting({ name, json: JSON.stringify(kept) }).catch(console.warn)
    }
    store.subscribe((state, before) => {
      if (names.some((field) => state[field] !== before[field])) timer ??= setTimeout(save, SAVE_DELAY_MS)
    })
  })
}
