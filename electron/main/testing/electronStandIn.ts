import { EventEmitter } from 'node:events'
import type * as Electron from 'electron'

type Part<Whole, Keys extends keyof Whole> = Pick<Whole, Keys>
type Handler = Parameters<Electron.IpcMain['handle']>[1]
type Item = Electron.MenuItemConstructorOptions

interface Frame {
  readonly url: string
  readonly parent: Frame | null
}

function need(condition: unknown, rule: string): asserts condition {
  if (!condition) throw new Error(`Electron would refuse this: ${rule}`)
}

/** Using a member that isn't modelled fails the test, so that nothing passes by being `undefined`. */
function strict<T extends object>(target: T): T {
  return new Proxy(target, {
    get(object, key, receiver) {
      need(
        typeof key === 'symbol' || key === 'then' || key in object,
        `${String(key)} is not in the stand-in`,
      )
      return Reflect.get(object, key, receiver)
    },
  })
}

const emitting = <T extends object>(members: T) => strict(Object.assign(new EventEmitter(), members))

/** Emits an event that can be cancelled, and tells whether it was. */
export function isPrevented(emitter: EventEmitter, name: string, fields = {}, ...rest: unknown[]) {
  let prevented = false
  emitter.emit(name, { ...fields, preventDefault: () => (prevented = true) }, ...rest)
  return prevented
}

const ACCELERATOR =
  /^((CommandOrControl|Ctrl|Alt|Shift)\+)*([!-*,-~]|F\d\d?|Plus|Space|Tab|Backspace|Delete|Insert|Enter|Up|Down|Left|Right|Home|End|PageUp|PageDown|Escape)$/

export function checkItems(items: readonly Item[]) {
  for (const { label, role, type, click, accelerator, submenu } of items) {
    need(label ?? role ?? type, 'an item needs a label, a role or a type')
    need(!(role && click), 'a role ignores click')
    need(accelerator === undefined || ACCELERATOR.test(accelerator), `"${accelerator}" is no accelerator`)
    if (Array.isArray(submenu)) checkItems(submenu)
  }
}

/** The part of Electron that Belfry uses, typed by Electron's declarations and holding to its documented rules. */
export function createElectronStandIn() {
  let becomeReady = () => {}
  const whenReady = new Promise<void>((resolve) => (becomeReady = resolve))
  const channels = new Map<string, Handler>()
  const renderer = new EventEmitter()
  const state = {
    isReady: false,
    hasLock: true,
    hasQuit: false,
    lockData: undefined as unknown,
    schemes: [] as Electron.CustomScheme[],
    serve: undefined as Parameters<Electron.Protocol['handle']>[1] | undefined,
    menu: undefined as Item[] | undefined,
    popup: undefined as Item[] | undefined,
    spellingLanguages: ['en-US'],
    exposed: new Map<string, unknown>(),
    frame: null as Frame | null,
    diskPaths: new Map<File, string>(),
    /** What the user will answer, in order: paths, a button's label, or `null` to cancel. */
    answers: [] as (string | string[] | null)[],
    dialogs: [] as object[],
    window: {
      options: undefined as Electron.BrowserWindowConstructorOptions | undefined,
      title: '',
      edited: false,
      destroyed: false,
      focused: false,
      minimized: false,
      onOpen: undefined as Parameters<Electron.WebContents['setWindowOpenHandler']>[0] | undefined,
      onRequest: null as Parameters<Electron.Session['setPermissionRequestHandler']>[0],
      onCheck: null as Parameters<Electron.Session['setPermissionCheckHandler']>[0],
    },
  }

  const app = emitting({
    isPackaged: false,
    whenReady: () => whenReady,
    setPath: () => need(!state.isReady, 'userData is set before ready'),
    getPath: (name) => `/${name}`,
    requestSingleInstanceLock(data) {
      state.lockData = structuredClone(data)
      return state.hasLock
    },
    quit() {
      if (state.window.options && !state.window.destroyed) window.close()
      else state.hasQuit = true
    },
    exit: (code) => need(false, `the app gave up, with code ${code}`),
  } satisfies Partial<Electron.App>)

  function navigate(url: string) {
    state.frame = { url, parent: null }
    webContents.emit('did-navigate', {}, url)
  }

  const webContents = emitting({
    session: strict({
      setSpellCheckerLanguages: (languages) => void (state.spellingLanguages = languages),
      setPermissionRequestHandler: (handler) => void (state.window.onRequest = handler),
      setPermissionCheckHandler: (handler) => void (state.window.onCheck = handler),
    } satisfies Partial<Electron.Session>),
    ...({
      setWindowOpenHandler: (handler) => void (state.window.onOpen = handler),
      reload: () => navigate(state.frame!.url),
      send(channel, ...args) {
        need(!state.window.destroyed, 'the object has been destroyed')
        renderer.emit(channel, { sender: renderer }, ...structuredClone(args))
      },
    } satisfies Partial<Electron.WebContents>),
  })

  const windowMethods: Part<
    Electron.BrowserWindow,
    | 'loadURL'
    | 'close'
    | 'destroy'
    | 'isDestroyed'
    | 'setTitle'
    | 'setDocumentEdited'
    | 'setRepresentedFilename'
    | 'isMinimized'
    | 'restore'
    | 'show'
  > = {
    loadURL: async (url) => navigate(url),
    close() {
      if (!isPrevented(window, 'close')) window.destroy()
    },
    destroy() {
      state.window.destroyed = true
      app.emit('window-all-closed')
    },
    isDestroyed: () => state.window.destroyed,
    setTitle: (title) => void (state.window.title = title),
    setDocumentEdited: (edited) => void (state.window.edited = edited),
    setRepresentedFilename: () => need(process.platform === 'darwin', 'only macOS has this'),
    isMinimized: () => state.window.minimized,
    restore: () => void (state.window.minimized = false),
    show: () => void (state.window.focused = true),
  }
  const window = emitting({ webContents, ...windowMethods })

  function BrowserWindow(options: Electron.BrowserWindowConstructorOptions) {
    need(state.isReady, 'no window before ready')
    state.window.options = options
    return window
  }

  function answerTo(parent: unknown, options: object | undefined) {
    need(parent === window && options, 'a dialog without its window is not modal')
    need(state.answers.length > 0, 'the test expected no dialog')
    const { filters = [] } = options as Electron.OpenDialogOptions
    need(!filters.some(({ extensions }) => extensions.some((each) => each.startsWith('.'))), 'no dots')
    state.dialogs.push(options)
    return state.answers.shift()
  }

  const dialog = strict({
    async showOpenDialog(parent: unknown, options?: Electron.OpenDialogOptions) {
      const paths = answerTo(parent, options) as string[] | null
      return { canceled: !paths, filePaths: paths ?? [] }
    },
    async showSaveDialog(parent: unknown, options?: Electron.SaveDialogOptions) {
      const path = answerTo(parent, options) as string | null
      return { canceled: !path, filePath: path ?? '' }
    },
    async showMessageBox(parent: unknown, options?: Electron.MessageBoxOptions) {
      const label = answerTo(parent, options) as string | null
      need(options?.cancelId !== undefined, 'without cancelId, Escape may choose the first button')
      return { response: label ? options.buttons!.indexOf(label) : options.cancelId, checkboxChecked: false }
    },
    showErrorBox: (_title, content) => need(false, content),
  } satisfies Partial<Electron.Dialog>)

  const electron = {
    app,
    dialog,
    BrowserWindow,
    nativeTheme: strict({ shouldUseDarkColors: true } satisfies Partial<Electron.NativeTheme>),
    protocol: strict({
      registerSchemesAsPrivileged(schemes) {
        need(!state.isReady && state.schemes.length === 0, 'schemes are registered once, before ready')
        state.schemes = schemes
      },
      handle(scheme, handler) {
        need(state.isReady && state.schemes.some((each) => each.scheme === scheme), 'handled after ready')
        state.serve = handler
      },
    } satisfies Partial<Electron.Protocol>),
    Menu: strict({
      buildFromTemplate(template) {
        checkItems(template as Item[])
        const popup = () => void (state.popup = template as Item[])
        return Object.defineProperty([...template], 'popup', { value: popup }) as unknown as Electron.Menu
      },
      setApplicationMenu: (menu) => void (state.menu = menu as unknown as Item[]),
    } satisfies Partial<typeof Electron.Menu>),
    ipcMain: strict({
      handle(channel, handler) {
        need(!channels.has(channel), 'a channel has one handler')
        channels.set(channel, handler)
      },
    } satisfies Partial<Electron.IpcMain>),
    ipcRenderer: strict({
      async invoke(channel, ...args) {
        const event = {
          sender: webContents,
          senderFrame: state.frame,
        } as unknown as Electron.IpcMainInvokeEvent
        return structuredClone(await channels.get(channel)!(event, ...structuredClone(args)))
      },
      on: (channel, listener) => renderer.on(channel, listener) as unknown as Electron.IpcRenderer,
    } satisfies Partial<Electron.IpcRenderer>),
    contextBridge: strict({
      exposeInMainWorld(key, api) {
        need(
          Object.values(api).every((member) => typeof member === 'function'),
          'expose only wrappers',
        )
        state.exposed.set(key, api)
      },
    } satisfies Partial<Electron.ContextBridge>),
    webUtils: strict({
      getPathForFile: (file) => state.diskPaths.get(file) ?? '',
    } satisfies Partial<Electron.WebUtils>),
  }

  async function makeReady() {
    state.isReady = true
    becomeReady()
    await new Promise((resolve) => setImmediate(resolve))
  }

  return { electron, state, window, makeReady }
}
