// Whether what vtc did with a case agrees with the oracle's answer.
//
// A case's verdict overrules the oracle: "valid" compiles to valid JavaScript, "error" is rejected,
// "warning" compiles and --check warns.
import { missingHelper, syntaxError } from './output.mjs'

const firstLine = text => text.split('\n')[0]
const gist = message => firstLine(message).replace(/\(\d+:\d+\)|(["'`]).*\1|<.*>/g, '').slice(0, 80)

/** `kind` is what a shrunk case must keep; `group` collects the cases that likely share a cause. */
const fault = (kind, detail = '', group = kind) => ({ outcome: 'disagree', kind, detail, group })

function difference(want, code) {
  const normal = text => {
    // Either prefix reaches a prop at run time; only a type in another file would tell which one Vue prints.
    if (want.unknownProps) text = text.replaceAll('$props.', '_ctx.')
    return want.erasedTypes ? text.replace(/\s+/g, '') : text
  }
  const [official, ours] = [normal(`${want.code}\n`), normal(code)]
  if (official === ours) return undefined
  let at = 0
  while (official[at] === ours[at]) at++
  const near = text => JSON.stringify(text.slice(Math.max(0, at - 60), at + 80))
  const word = text => /[\w$]{0,24}$/.exec(text.slice(Math.max(0, at - 24), at))[0] + (/^\w{1,24}|^[^]/.exec(text.slice(at))?.[0] ?? '')
  return fault('output differs', `official ${near(official)}\nvtc      ${near(ours)}`, `output differs: ${JSON.stringify([word(official), word(ours)])}`)
}

function judgeRejection([{ message, line, endLine }], errors) {
  if (!errors.length) return fault(`accepted, but the official compiler says: ${gist(message)}`, firstLine(message))
  const placed = !line || errors.some(error => error.line <= endLine && error.endLine >= line)
  return placed ? undefined : fault(`no error where the official compiler says: ${gist(message)}`, `lines ${line}-${endLine}`)
}

function findFault(want, verdict, { code, errors, warnings, crash }, mode) {
  if (crash) return fault(`vtc failed: ${crash.split(' ')[0]}`, crash)
  if (errors.length && code !== undefined) return fault('wrote output for a file with errors')
  if (verdict === 'error') return errors.length ? undefined : fault('accepted, but must be an error')
  if (want.errors?.length && verdict !== 'valid') return judgeRejection(want.errors, errors)
  if (errors.length) return want.broken && !verdict && !want.verdict ? undefined : fault(`rejected: ${errors[0].code}`, errors[0].message)
  if (verdict === 'warning' && !warnings.length) return fault('--check gives no warning')
  if (code === undefined) return fault('no output')
  if (code === `${want.code}\n`) return undefined
  if (missingHelper(code)) return fault('a helper is not imported', missingHelper(code))
  const invalid = syntaxError(code, mode)
  if (invalid) return fault(`output is not valid JavaScript: ${gist(invalid)}`, invalid)
  return want.broken || verdict === 'valid' ? undefined : difference(want, code)
}

/** `{ outcome }`, with `kind`, `group` and `detail` where the outcome is "disagree". */
export function judge(want, verdict, result, mode) {
  if (want.skip && !result.crash) return { outcome: 'skipped' }
  const found = findFault(want, verdict, result, mode)
  if (found) return found
  if (want.correction) return { outcome: `with ${want.correction}` }
  if (want.broken || verdict) return { outcome: 'judged by rule' }
  if (want.errors.length) return { outcome: 'rejected' }
  return { outcome: !want.erasedTypes && result.code === `${want.code}\n` ? 'identical' : 'equivalent' }
}
