import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { normalize } from 'node:path'
import { expect, test } from 'vitest'
import { precompile } from '../../scripts/precompilePlugin'
import { temporaryFolder } from '../testing/temporaryFolder'
import { bytecodePathOf, compileModule, requirePrecompiled } from './precompiled'

const MODULES = {
  'main.cjs': "exports.parts = [require('./part.cjs'), require('./importer.cjs').part]",
  'part.cjs': "exports.name = () => require('node:path').basename(__filename)",
  'importer.cjs': "exports.part = require('./part.cjs'); exports.later = () => import('node:os')",
}

function builtFolder() {
  const at = temporaryFolder(MODULES)
  for (const name of Object.keys(MODULES)) precompile(normalize(at(name)))
  return (name: string) => normalize(at(name))
}

test('V8 takes the bytecode that the build stores', () => {
  const file = builtFolder()('part.cjs')
  const script = compileModule(MODULES['part.cjs'], file, readFileSync(bytecodePathOf(file)))
  expect(script.cachedDataRejected).toBe(false)
})

test("a module is loaded once, whether from bytecode or by Node's own loader", () => {
  const pathOf = builtFolder()
  expect(existsSync(bytecodePathOf(pathOf('importer.cjs')))).toBe(false)
  const { parts } = requirePrecompiled(pathOf('main.cjs'))
  expect(parts[0].name()).toBe('part.cjs')
  expect(parts[1]).toBe(parts[0])
})

test('the source is compiled if V8 refuses the bytecode', () => {
  const file = builtFolder()('part.cjs')
  writeFileSync(bytecodePathOf(file), readFileSync(bytecodePathOf(file)).subarray(0, 100))
  expect(requirePrecompiled(file).name()).toBe('part.cjs')
})
