export type ShellEvent =
  | { readonly type: 'fileChanged'; readonly path: string }
  | { readonly type: 'openFile'; readonly path: string }
  | { readonly type: 'command'; readonly id: string }
  | { readonly type: 'closeRequested' }
  | { readonly type: 'connection'; readonly connected: boolean }

/** Errors lose their class and fields between processes, so a call answers with a plain object. */
export type Reply =
  | { readonly ok: true; readonly value: unknown }
  | { readonly ok: false; readonly message: string; readonly isInputError: boolean }

/** How the renderer reaches its shell. */
export interface Transport {
  call(method: string, args: unknown): Promise<Reply>
  listen(listener: (event: ShellEvent) => void): void
  /** Where a dropped file lies on disk, if the shell can know. */
  droppedPath(file: File): Promise<string | null>
}

export const IPC = { call: 'belfry:call', event: 'belfry:event', drop: 'belfry:drop' } as const

export const HTTP = {
  call: '/api/call/',
  events: '/api/events',
  tokenHeader: 'x-belfry-token',
  /** Tells one tab from another. */
  pageHeader: 'x-belfry-page',
} as const
