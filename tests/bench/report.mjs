// Prints measured rows, each { title, unit, goals, inputs, results }, as a table or a chart.
const rounded = number => String(Number(number.toPrecision(3)))
const size = bytes => (bytes < 1e3 ? `${bytes} bytes` : bytes < 1e6 ? `${rounded(bytes / 1e3)} KB` : `${rounded(bytes / 1e6)} MB`)

function figure({ unit, inputs }, value) {
  return { throughput: `${rounded(inputs.bytes / value / 1e6)} MB/s`, time: `${rounded(value * 1e3)} ms`, memory: size(value) }[unit]
}

function goalText({ ratio, text, least, most }, results) {
  const reached = ratio(results)
  const met = least ? reached >= least : reached <= most
  return `${rounded(reached)}× ${text} (goal ${least ? `≥ ${least}` : `≤ ${most}`}${met ? '' : ', **missed**'})`
}

export const TABLE_HEAD = '| Path | Input | vtc | Beside it | Ratios |\n|---|---|---|---|---|'

export function tableLine(row) {
  const { vtc, ...others } = row.results
  const count = row.inputs.files.length
  return `| ${[
    row.title,
    `${count === 1 ? '' : `${count} files, `}${size(row.inputs.bytes)}`,
    figure(row, vtc),
    Object.entries(others).map(([name, value]) => `${name}: ${figure(row, value)}`).join('; '),
    row.goals.map(goal => goalText(goal, row.results)).join('; '),
  ].join(' | ')} |`
}

const [WIDTH, LABELS, BARS, LINE] = [720, 150, 460, 20]

/** One group of bars for each timed row. A bar's length is its speed, scaled within the group. */
export function chart(rows) {
  let y = LINE
  const text = (x, content, attributes = '') => `<text x="${x}" y="${y}"${attributes}>${content.replaceAll('`', '')}</text>`
  const parts = [text(10, 'Speed: a longer bar is faster', ' font-size="15"')]
  for (const row of rows.filter(({ unit }) => unit !== 'memory')) {
    y += 1.6 * LINE
    parts.push(text(10, row.title, ' font-weight="bold"'))
    const fastest = Math.min(...Object.values(row.results))
    for (const [name, seconds] of Object.entries(row.results)) {
      y += LINE
      const length = Math.max(1, Math.round(BARS * fastest / seconds))
      parts.push(text(LABELS - 8, name, ' text-anchor="end"'),
        `<rect x="${LABELS}" y="${y - 12}" width="${length}" height="15" fill="${name === 'vtc' ? '#2f9e6e' : '#9aa5b1'}"/>`,
        text(LABELS + length + 6, figure(row, seconds)))
    }
  }
  return [`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + LINE}" font-family="sans-serif" font-size="13">`,
    '<rect width="100%" height="100%" fill="white"/>', ...parts, '</svg>\n'].join('\n')
}
