// Cuts a template down to a small one that still shows a fault. An edit is a list of ranges to
// delete; the largest is tried first, and whole constructs before single tokens.
const MAX_TRIES = 1500

const rangeOf = match => [match.index, match.index + match[0].length]
const matches = (text, pattern) => [...text.matchAll(pattern)].map(match => [rangeOf(match)])

/** For each opener and its closer: delete the whole, only what is inside, or only the two. */
function pairs(text, pattern, opens, keyOf) {
  const edits = []
  const open = []
  for (const match of text.matchAll(pattern)) {
    const partner = opens(match) ? -1 : open.findLastIndex(opener => keyOf(opener) === keyOf(match))
    if (opens(match)) open.push(match)
    if (partner < 0) continue
    const [first, last] = [rangeOf(open.splice(partner)[0]), rangeOf(match)]
    edits.push([[first[0], last[1]]], [[first[1], last[0]]], [first, last])
  }
  return edits
}

const TAG = /<(\/?)([a-zA-Z][^\s/>]*)(?:"[^"]*"|'[^']*'|[^>"'])*>/g
const markup = text => [
  ...pairs(text, TAG, tag => !tag[1], tag => tag[2]),
  ...matches(text, TAG),
  ...matches(text, /\s+[^\s"'<>=]+=("[^"]*"|'[^']*')|\{\{[^]*?\}\}|<!--[^]*?-->|(?<=>)[^<>]+(?=<)/g),
  ...matches(text, /.*\n/g),
]

const brackets = text => pairs(text, /[()[\]{}]/g, ([c]) => '([{'.includes(c), ([c]) => '()[]{}'.indexOf(c) >> 1)

function tokenRuns(text) {
  const tokens = [...text.matchAll(/\s*[\w$]+|\s*[^\w\s$]|\s+/gu)].map(rangeOf)
  return [5, 4, 3, 2, 1].flatMap(length => tokens.slice(length - 1).map(([, end], first) => [[tokens[first][0], end]]))
}

const size = edit => edit.reduce((sum, [start, end]) => sum + end - start, 0)
const apply = (text, edit) => edit.reduceRight((rest, [start, end]) => rest.slice(0, start) + rest.slice(end), text)

export function shrink(text, stillFails) {
  const tried = new Set([text])
  const sweep = editsOf => {
    const largestFirst = () => editsOf(text).sort((a, b) => size(b) - size(a))
    for (let edits = largestFirst(), next = 0; next < edits.length && tried.size < MAX_TRIES;) {
      const candidate = apply(text, edits[next])
      if (!tried.has(candidate) && tried.add(candidate) && stillFails(candidate)) {
        text = candidate
        edits = largestFirst()
        next >>= 1
      } else next++
    }
  }
  for (let before; before !== text;) {
    before = text
    for (const editsOf of [markup, markup, brackets, tokenRuns]) sweep(editsOf)
  }
  return text
}
