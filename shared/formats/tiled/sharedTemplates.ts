/** In memory, instances share their template's properties and marks. JSON can't, so it holds those once, in a table. */
import { allObjects, mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import type { Property } from '../../level/property'
import { remembered } from '../../level/remembered'
import { groupBy, sameJson } from '../../plainValues'
import { factsOf, keptWith } from './facts'
import { inheritanceOf, overridden, propertyField, type Marks } from './inheritance'

export interface SharedTemplate {
  readonly path: string
  readonly properties: readonly Property[]
  readonly marks: Marks
}

/** An instance that has no marks takes them, and the properties that it doesn't state, from `templates`. */
export interface FoldedLevel {
  readonly level: Level
  readonly templates: readonly SharedTemplate[]
}

const templatesOfModels = new WeakMap<LevelObject, SharedTemplate>()

/** The template as the instance that differs least from it shows it. */
function templateOf(path: string, instances: readonly LevelObject[]): SharedTemplate {
  const differences = (object: LevelObject): number => inheritanceOf(object)!.properties.length
  const model = instances.reduce((best, each) => (differences(each) < differences(best) ? each : best))
  if (!templatesOfModels.has(model)) {
    const marks = factsOf(model).inherited!
    const marked = model.properties.filter((property) => propertyField(property) in marks)
    const properties = marked.length === model.properties.length ? model.properties : marked
    templatesOfModels.set(model, { path, properties, marks })
  }
  return templatesOfModels.get(model)!
}

/** The instance as it is if the template wouldn't give it back whole, as when it has lost a property. */
function fold(object: LevelObject, { properties, marks }: SharedTemplate): LevelObject {
  if (!sameJson(factsOf(object).inherited, marks)) return object
  const isShared = object.properties === properties
  const own = isShared ? [] : object.properties.filter((property, i) => !sameJson(property, properties[i]))
  if (!sameJson(overridden(properties, own), object.properties)) return object
  return { ...object, properties: own, kept: keptWith({ inherited: undefined }, object) }
}

/** An instance that hasn't changed folds to the very same value, so recovery's diff passes over it. */
const folded = remembered<LevelObject, LevelObject>()

export function foldTemplates(level: Level): FoldedLevel {
  const groups = groupBy(allObjects(level), (object) => {
    const { template, inherited } = factsOf(object)
    return template && inherited ? template.$path : null
  })
  const templates = new Map<string, SharedTemplate>()
  for (const [path, instances] of groups) {
    const template = instances.length > 1 && templateOf(path, instances)
    if (template && template.properties.length > 0) templates.set(path, template)
  }
  if (templates.size === 0) return { level, templates: [] }
  return {
    level: mapObjects(level, (object) => {
      const { template: file, inherited } = factsOf(object)
      const template = file && templates.get(file.$path)
      if (!template) return object
      if (!inherited) return { ...object, kept: keptWith({ inherited: {} }, object) }
      return folded(object, [template.properties, template.marks], () => fold(object, template))
    }),
    templates: [...templates.values()],
  }
}

export function unfoldTemplates({ level, templates }: FoldedLevel): Level {
  if (templates.length === 0) return level
  const byPath = new Map(templates.map((template) => [template.path, template]))
  return mapObjects(level, (object) => {
    const { saysClass, template: file, inherited, ...rest } = factsOf(object)
    const template = file && !inherited && byPath.get(file.$path)
    if (!template) return object
    const properties = overridden(template.properties, object.properties)
    // In the order in which a map gives them, which level JSON shows.
    const facts = { saysClass, template: file, inherited: template.marks, ...rest }
    return { ...object, properties, kept: { ...object.kept, ...keptWith(facts) } }
  })
}

/** Each instance with marks of only what it inherits, which is how the released formats say what it overrides. */
export function withOwnMarks(level: Level): Level {
  return mapObjects(level, (object) => {
    const { inherited = {}, overrides } = factsOf(object)
    if (!overrides) return object
    const stated = new Set(overrides)
    const marks = Object.fromEntries(Object.entries(inherited).filter(([field]) => !stated.has(field)))
    return { ...object, kept: keptWith({ inherited: marks, overrides: undefined }, object) }
  })
}
