import type { ArgsOf, MethodName, ResultOf } from '../../shared/bridge/methods'
import type { Session } from '../../shared/bridge/results'
import type { ShellEvent, Transport } from '../../shared/bridge/transport'
import { InputError } from '../../shared/InputError'
import { createHttpTransport } from './httpTransport'

declare global {
  interface Window {
    /** Set by Electron's preload script. */
    readonly belfryShell?: Transport
  }
}

type Bridge = {
  readonly [Name in MethodName]: (
    ...args: ArgsOf<Name> extends Record<string, never> ? [] : [ArgsOf<Name>]
  ) => Promise<ResultOf<Name>>
}

const listeners = new Set<(event: ShellEvent) => void>()
const waitingForSession: (() => void)[] = []
let transport: Transport | undefined
let currentSession: Session | undefined

function shellTransport(): Transport {
  if (!transport) {
    transport = window.belfryShell ?? createHttpTransport()
    transport.listen((event) => listeners.forEach((listener) => listener(event)))
  }
  return transport
}

async function call(method: string, args: unknown = {}): Promise<unknown> {
  const reply = await shellTransport().call(method, args)
  if (reply.ok) return reply.value
  throw reply.isInputError ? new InputError(reply.message) : new Error(reply.message)
}

/** The calls of `METHODS`. A refusal that the user should read is thrown as an `InputError`. */
export const bridge = new Proxy({} as Bridge, {
  get: (_, method: string) => (args: unknown) => call(method, args),
})

/** Awaited once, before the first render. */
export async function connectBridge(): Promise<void> {
  currentSession = await bridge.session()
  for (const run of waitingForSession.splice(0)) run()
}

export function session(): Session {
  if (!currentSession) throw new Error('The bridge is not connected yet')
  return currentSession
}

/** For state that is made before the bridge has connected, or in a test where it never does. */
export function whenConnected(run: () => void): void {
  if (currentSession) run()
  else waitingForSession.push(run)
}

/** Gives the function that stops listening. */
export function onShellEvent<Type extends ShellEvent['type']>(
  type: Type,
  listener: (event: Extract<ShellEvent, { type: Type }>) => void,
): () => void {
  const filtered = (event: ShellEvent): void => {
    if (event.type === type) listener(event as Extract<ShellEvent, { type: Type }>)
  }
  listeners.add(filtered)
  return () => void listeners.delete(filtered)
}

/** Where a dropped file lies, which may then be read and saved. A browser never tells: use the file's bytes. */
export function droppedPath(file: File): Promise<string | null> {
  return shellTransport().droppedPath(file)
}

/** For code that failed to load: if the server has gone, that is the error to throw. */
export async function blameServer(error: unknown): Promise<never> {
  await bridge.session()
  throw error
}
