import { readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { expect, type Editor } from './editor'

/** Exports through the dialog to a new file, and gives its text. */
export async function exportAs(editor: Editor, format: string, name: string) {
  const dialog = editor.page.getByRole('dialog', { name: 'Export', exact: true })
  await editor.menu('File', 'Export…')
  await dialog.getByRole('radio', { name: format, exact: true }).click()
  await editor.chooseFile(name, () => dialog.getByRole('button', { name: 'Export…' }).click())
  await expect.poll(() => editor.read(name).catch(() => '')).not.toBe('')
  return editor.read(name)
}

/** Exports level JSON, which must pass its schema. */
export async function exportLevelJson(editor: Editor, name: string) {
  const level = JSON.parse(await exportAs(editor, 'Level JSON', name))
  const validate = new Ajv().compile(JSON.parse(readFileSync('resources/level.schema.json', 'utf8')))
  validate(level)
  expect(validate.errors).toBeNull()
  return level
}
