import { readdirSync, readFileSync, realpathSync } from 'node:fs'
import Ajv from 'ajv'
import { basename, join } from 'pathe'
import { nodeHost } from '../../../../electron/cli/nodeHost'
import { disk } from './disk'

const FOLDER = realpathSync('../shared/corpus/ldtk')

export const PROJECTS = readdirSync(FOLDER, { recursive: true })
  .filter((file) => file.endsWith('.ldtk'))
  .map((file) => {
    const path = join(FOLDER, file)
    const json = JSON.parse(readFileSync(path, 'utf8'))
    return { name: `${basename(file, '.ldtk')} (${json.jsonVersion})`, path, json }
  })

export const CURRENT_PROJECTS = PROJECTS.filter(({ json }) => json.jsonVersion === '1.5.3')

export const sample = (name) => CURRENT_PROJECTS.find((project) => project.name.startsWith(name))

/** Reads the corpus, and writes to memory. */
export const corpusDisk = (files = {}) =>
  disk(files, { ...nodeHost, readFile: async (path) => readFileSync(path) })

const validate = new Ajv({ strict: false, validateSchema: false }).compile(
  JSON.parse(readFileSync(`${FOLDER}/JSON_SCHEMA.json`, 'utf8')),
)

export const schemaErrors = (json) => (validate(json) ? [] : validate.errors)
