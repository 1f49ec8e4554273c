import * as z from 'zod/mini'
import { commonSchemas } from '../document/commonSchemas'
import { createFields, list, text, type Dialect, type Schema } from '../document/fields'
import type { SharedTemplate } from '../tiled/sharedTemplates'

/** The file's `templates`: what the instances of each Tiled template have in common. */
export function templateTable(dialect: Dialect): Schema<{ templates: readonly SharedTemplate[] }> {
  const { record, path, annotation } = commonSchemas(createFields(dialect))
  const template = record<SharedTemplate>({
    path,
    properties: annotation.properties,
    marks: z.record(text, text),
  })
  return z.object({ templates: list(template) })
}
