import { isExactNumber, isWhole } from '../../../level/exactNumber'
import type { Json } from '../../../level/property'
import { childOf, childrenOf, element, isList, isRecord, type Element } from './element'
import { pop, type Part } from './jsonParts'
import type { Printable } from './printJson'

function isItems(value: unknown): value is readonly Json[] {
  return isList(value) && value.every((item) => isRecord(item) && 'type' in item && 'value' in item)
}

/** The type that a value has where nothing gives it another. */
export function typeOfValue(value: unknown): string {
  if (typeof value === 'boolean') return 'bool'
  if (isExactNumber(value)) return isWhole(value) ? 'int' : 'float'
  return isItems(value) ? 'list' : isRecord(value) || value instanceof Map ? 'class' : 'string'
}

/** The value of a class or a list, which XML holds as children. */
export const PROPERTY_VALUE: Part = {
  unfold({ fields, into, convert }) {
    const [type, value] = [fields.get('type'), fields.get('value')]
    if (type === 'class' && isRecord(value)) {
      const members = Object.entries(pop(fields, 'value') as typeof value).map(([name, member]) =>
        convert('property', { name, type: typeOfValue(member), value: member }, `value.${name}`),
      )
      if (members.length > 0) into.children.push(element('properties', {}, members))
    } else if (type === 'list' && isList(value)) {
      fields.delete('value')
      into.children = value.map((item, i) => convert('item', item, `value[${i}]`))
    }
  },
  fold(xml) {
    const { fields } = xml
    const type = xml.source.attributes.get('type')
    const convert = (child: Element): Map<string, Printable> => xml.convert(child)
    if (type === 'list') fields.set('value', xml.take('item').map(convert))
    if (type !== 'class') return
    const holder = element('', {}, xml.take('properties'))
    const members = new Map<string, Printable>()
    for (const member of childrenOf(childOf(holder, 'properties'), 'property').map(convert)) {
      members.set(member.get('name') as string, member.get('value') ?? '')
    }
    // Reading puts names such as "7" first, so writing does too, and a second save changes nothing.
    fields.set('value', new Map(Object.entries(Object.fromEntries(members))))
  },
}
