/** Import this first. It puts a list of answers in place of dialogs, and reads and writes files without a worker. */
import { vi } from 'vitest'
import { script } from './script'

vi.mock('../../widgets/ask', () => {
  async function ask(question) {
    script.questions.push(question)
    if (script.answers.length === 0) throw new Error(`Nothing answers “${question.title}”`)
    return script.answers.shift()
  }
  return { ask, confirmAction: async (_label, question) => (await ask(question)) === 'go' }
})
vi.mock('../../bridge/chooseFiles', () => ({
  choosePathToSave: async () => ({ path: script.answers.shift() }),
  chooseFilesToOpen: async () => script.answers.shift(),
}))
vi.mock('../../files/worker/inWorker', async () => {
  const { formatHost } = await import('../../files/worker/formatHost')
  const { readLevel } = await import('../../../shared/formats/readLevel')
  const { writeLevel } = await import('../../../shared/formats/writeLevel')
  const { collectBytes } = await import('../../../shared/joinBytes')
  async function writeInWorker(level, request) {
    const { content, ...rest } = await writeLevel(level, request, formatHost)
    return { ...rest, bytes: await collectBytes(content) }
  }
  return { prepareWorker() {}, readInWorker: (source) => readLevel(source, formatHost), writeInWorker }
})
