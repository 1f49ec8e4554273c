/** Runs the editor against the real file service, in a temporary folder, with scripted answers to its questions. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { beforeEach, onTestFinished, vi } from 'vitest'
import { rootAccess } from '../../../electron/browser/guards'
import { createFileService } from '../../../electron/service/createFileService'
import { exportProjectFiles } from '../../../electron/testing/exportProjectFiles'
import { temporaryFolder } from '../../../electron/testing/temporaryFolder'
import { dispatch } from '../../../shared/bridge/dispatch'
import { createLevel } from '../../../shared/level/createLevel'
import { keep } from '../../../shared/project/testing/keep'
import { createEditor } from '../../app/createEditor'
import { connectBridge } from '../../bridge/bridge'
import { openFile } from '../../files/openFile'
import { useNotices } from '../../widgets/notify'
import { script } from './script'

export const answer = (...answers) => void script.answers.push(...answers)
export const lastQuestion = () => script.questions.at(-1)
export const notices = () =>
  useNotices
    .getState()
    .notices.flatMap(({ message, details = [] }) => [message, ...details])
    .join('\n')

let service
const calls = []
vi.stubGlobal('window', {
  belfryShell: {
    call(method, args) {
      calls.push(dispatch(service.handlers, method, args))
      return calls.at(-1)
    },
    listen() {},
  },
})
vi.stubGlobal('document', { hidden: true, querySelector: () => null })

beforeEach(() => {
  script.answers.length = script.questions.length = 0
  useNotices.setState({ notices: [] })
})

/** The folder `game` is the root. `start` gives a new editor, as after a crash. */
export async function onDisk(files = {}) {
  const top = temporaryFolder({ 'game/.keep': '', ...files })
  const at = (name = '') => top(`game/${name}`)
  service = undefined
  onTestFinished(async () => {
    await Promise.all(calls.splice(0))
    await service.release()
  })

  async function start() {
    await service?.release()
    const options = { shell: 'browser', startFile: null, roots: [at()], dataFolder: top('data'), emit() {} }
    service = createFileService({ ...options, access: await rootAccess([at()], null) })
    await connectBridge()
    const editor = createEditor()
    editor.documents.add(createLevel({ width: 2, height: 2 }), null)
    return editor
  }

  const read = (name) => readFileSync(at(name), 'utf8')
  return {
    at,
    start,
    read,
    list: (folder) => readdirSync(at(folder)).toSorted(),
    edit: (name, from, to) => writeFileSync(at(name), read(name).replaceAll(from, to)),
    editor: await start(),
  }
}

/** With `keep()` saved as `name`, and open. `before` may change its files first. */
export async function openKeep({ name = 'keep.belfry-project', before = (_disk) => {}, files = {} } = {}) {
  const disk = await onDisk(files)
  await exportProjectFiles(keep(), disk.at(name))
  before(disk)
  await openFile(disk.editor, disk.at(name))
  return disk
}
