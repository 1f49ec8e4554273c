import { InputError } from '../InputError'
import { METHODS, type Handlers, type MethodName } from './methods'
import type { Reply } from './transport'

const refusal = (message: string): Reply => ({ ok: false, message, isInputError: false })

/** Validates a call from the renderer and runs it. Never throws. */
export async function dispatch(handlers: Partial<Handlers>, method: unknown, args: unknown): Promise<Reply> {
  if (typeof method !== 'string' || !Object.hasOwn(handlers, method))
    return refusal('This shell has no such call')
  const name = method as MethodName
  const parsed = METHODS[name].args.safeParse(args)
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!
    return refusal(`${[name, ...path].join('.')}: ${message}`)
  }
  try {
    return { ok: true, value: await handlers[name]!(parsed.data as never) }
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error)
    return { ok: false, message, isInputError: error instanceof InputError }
  }
}
