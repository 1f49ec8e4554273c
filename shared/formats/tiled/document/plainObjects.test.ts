import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inFull } from './element'
import { parseXml, XML_DECLARATION } from './parseXml'
import { plainTemplate } from './plainObjects'

const treeOf = (listed) => {
  const { tag, attributes, children, place } = inFull(listed)
  return { tag, attributes: [...attributes], children: children.map(treeOf), place: place?.() }
}

function outcomeOf(text: string) {
  try {
    return treeOf(parseXml({ path: '/map.tmx', bytes: new TextEncoder().encode(text) }, 0).root)
  } catch (error) {
    return error.message
  }
}

const PIECES = [
  '<object id="1" name="é 🙂 >" x="1.50" y="2"/>',
  '<object template="a.tx" x="0">\n <properties>\r\n <property name="a" type="int" value="1"/><property name="b"/>\n</properties>\n<polygon points="0,0 1,1"/>\n</object>',
  '<object id="2"><point/></object>',
  '<object id="3" name="a&amp;b"/>',
  '<object id="4" name="a\tb\nc"/>',
  '<object id="5" id="6"/>',
  '<object x="1" id="7"><text>hi</text></object>',
  '<object id="8"><properties></properties></object>',
  '<object id="9"> </object>',
  '<object id="10">',
  '<!-- <object id="11"/> -->',
  '<![CDATA[ <object id="12"/> ]]>',
  '<other><object id="13"/></other>',
  'words',
  '\n  ',
  '\r\n\t',
  '\r',
]

test('objects that go round the parser give the tree, the lines and the errors that it would', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }), (pieces) => {
      const text = `<map>\n<objectgroup>${pieces.join('')}</objectgroup>\n<after/></map>`
      // Only the parser takes a tab after a tag's name.
      const parsed = JSON.stringify(outcomeOf(text.replaceAll('<object ', '<object\t')))
      expect(JSON.stringify(outcomeOf(text))).toBe(parsed.replaceAll('<object\\t', '<object '))
    }),
    { seed: 19, numRuns: 500 },
  )
})

const ODDITIES = [
  ...Array.from('"\'<>&/= \t\n\r\0\x85\u2028\ufeff\uffffé🙂'),
  '\r\n',
  '&amp;',
  '&#10;',
  '&x;',
  ']]>',
  '<!--',
  '-->',
  '<![CDATA[',
]
const damage = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom('', ...ODDITIES)), { maxLength: 3 })
const damaged = (text, edits) =>
  edits
    .reduce((letters, [at, cut, put]) => letters.toSpliced(at % letters.length, cut, put), Array.from(text))
    .join('')

test('so do objects with odd characters anywhere in them, whatever the file begins with', () => {
  const heads = fc.constantFrom('', '\ufeff', XML_DECLARATION, '<?xml version="1.1"?>\r\n')
  const objects = [...PIECES.slice(0, 3), "<object id='1' name='\"'/>", PIECES[1]].join('\r\n ')
  fc.assert(
    fc.property(heads, damage, (head, edits) => {
      const text = `${head}<map><objectgroup>\n ${damaged(objects, edits)}\n</objectgroup><after/></map>`
      // Only the objects of a map go round the parser.
      const parsed = JSON.stringify(outcomeOf(text.replaceAll('map>', 'mup>')))
      expect(JSON.stringify(outcomeOf(text))).toBe(parsed.replaceAll('mup', 'map'))
    }),
    { seed: 18, numRuns: 1500 },
  )
})

test('a template with odd characters goes round the parser only if that changes nothing', () => {
  const whole = `${XML_DECLARATION}<template>\r\n <tileset firstgid="1" source="a.tsx"/>\n ${PIECES[1]}\n</template>\n`
  fc.assert(
    fc.property(damage, (edits) => {
      const text = damaged(whole, edits)
      const root = plainTemplate(text)
      fc.pre(root !== undefined)
      expect(treeOf(root)).toEqual(outcomeOf(text))
    }),
    { seed: 18, numRuns: 500 },
  )
})

test('a template that goes round the parser gives the tree and the lines that it would', () => {
  for (const tileset of ['', '\r\n <tileset firstgid="1" source="a.tsx"/>']) {
    const text = `${XML_DECLARATION}<template>${tileset}\n ${PIECES[1]}\n</template>\n`
    expect(treeOf(plainTemplate(text))).toEqual(outcomeOf(text))
    expect(plainTemplate(text.replace('</template>', '<more/></template>'))).toBeUndefined()
  }
})

test("an object in Tiled's own spelling stays text until it is asked for", () => {
  const bytes = new TextEncoder().encode(`<map><objectgroup>\n ${PIECES[1]}</objectgroup></map>`)
  const [object] = parseXml({ path: '/map.tmx', bytes }, 0).root.children[0].children
  expect([object.attributes.get('template'), object.children]).toEqual(['a.tx', []])
  expect(inFull(object).children.map(({ tag }) => tag)).toEqual(['properties', 'polygon'])
})
