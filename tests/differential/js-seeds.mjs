// Corners of the grammar, and mutations of them.
// In the lists, ⏎ stands for a line break, ´ for a backtick and § for a dollar sign.
const lines = text => text.trim().split('\n').map(line => line.replaceAll('⏎', '\n').replaceAll('´', '`').replaceAll('§', '$'))

export const EXPRESSIONS = lines(String.raw`
a.b[c]?.d?.[e]?.(f, ...g)
new A(b).c(new D, new (e()), new f.g)
{ a, b: c, [d]: e, 'f': 1, 2: g, ...h, Math, get i() { return j }, set i(k) { l = k }, async *m(n) { yield n; yield* await o } }
[a, , b, ...c]
´a§{b}c§{´d§{e}´}\n´ + f´\unicode§{g}´
a ? b : c ? d : e
a ? (b) : c => d
a ? (b): c => d : e
a ? (b) => c : (d, e) => f
a ? async (b) : c
(a ?? b) || c && !d | ~e ^ -f & +g
a ** -b * c / d % e << f >> g >>> h >= i <= j
typeof a === 'b' && void 0 !== delete c.d && e in f && g instanceof H
delete a
a++ + ++b - c-- - --d
a = b += c ||= d ??= e **= f >>>= g
[a, b = c, [d], { e }, ...f] = g
({ a, b = c, d: e, f: g.h = i, [j]: k, ...l } = m)
[...[a, b]] = c
(a, b = a, { c, d: [e = f] } = {}, ...g) => a + b + c + d + e + g
async (a) => { await a; for await (const b of a) c(b) }
async a => await a
async(a, b)
a => b => c => a + b + c + d
function a(b) { return a(b, arguments[0], new.target) }
function* () { yield; yield /a/; yield a ? b : c }
function (a, a) { 'use strict' }
class A extends B { constructor(a) { super(a); super.b = this.#c } #c = d; static e; static { var f; f } get g() { return #c in A } 'h'() {} [i] = j }
class { get; set; static; async⏎a() {} static async *b() {} get #c() {} set #c(d) {} }
/a[/]\/(?<b>c)\k<b>{1,2}?/giu.test(d) / e / f
/(?:a|b)+(?=c)(?<!d)[^\d-x]\1\u{61}\p{L}/
0x1F + 0b1 + 0o7 + 1_000.5e-1 + .5 + 5. + 10n + 1..a
017 + 089 + '\17'
'a\'b\x41\u0041\u{41}\⏎c' + "d"
Math.max(Date, Number(a), new Map(Set), JSON?.b, require('c'), import(Intl), undefined)
this.a + arguments + eval + await + yield + let + static + async + of
é + 名前.𠮷 + $ + _ + _filter_a
a /* b */ + // c⏎ d
(a as B).c + (d satisfies E) + f!.g! + <H>i + j<K>(l) + new M<N>() + o<P>´q´ + r?.<S>()
a as unknown as B<C<D>>[] | E & F
a < b || c > d
a < b > (c)
a<B>
[a<B> as C, d<E> satisfies F, g<H> instanceof I]
a + b as C * d
-a as B ** c
() => <A>{ b }
typeof<A>b + +<C>+d + 1!.e + f!in g
(a as B) = c! = (<D>e) = f
[a as B, c!] = d
<A, const B extends C = D>(a: A, b?: B, { c }: E = {}, ...d: F[]): a is G => a
async <A>(a: A): Promise<A> => a
function <A>(this: B, a?): asserts a is C {}
{ a<B>(c: D): E {}, get f(): G { return h } }
a as { b: C; d?(): E, readonly [f: string]: G; new (h): I; <J>(): K; get l(): M; 'n': 1; [o.p]: -1 }
a as { -readonly [B in keyof C as ´d§{B}´]+?: C[B] }
a as [B, C?, ...D[]] | [e: F, g?: H, ...i: J] | readonly K[] | unique symbol
a as B extends (infer C extends D)[] ? C : E extends infer F extends G ? F : never
a as (b: C) => D
a as (abstract new ({ b }, [c]) => D) | (E) | typeof f.g<H> | import('i').J<K> | typeof import('l')
a<<B>(c) => D>(e)
a as const
class A<B> extends C<D> implements E, F<G> { private a?: H; protected static override readonly b!: I; declare c: J; [d: string]: K; e?(): void; e() {} }
`)

// These need no tree.
EXPRESSIONS.push(...lines(String.raw`
a.b
!a.b[c]
(a?.b).c
a?.[0]?.(b).c
this.a ?? -1.5 ?? null
a(b, ...c, 'd', "e'",)
[a, { b, c: 0, 'd': true, [e]: f, ...g }]
a === 1 || b != c && d >= 2 ? e + f * g : h % -i / j - 1
a < b && c <= Math.max(d, undefined)
´a§{b.c}d´ + e
{⏎  a: b,⏎  c⏎}
`))

export const PARAMETERS = lines(`
a
a, b?
{ a, b = a, c: [d = e], ...f }, g = { h }
a: B, { c }: D = e, ...f: G[]
`)

export const STATEMENTS = lines(String.raw`
a(); b = c⏎d++⏎++e;
const a = 1, { b, c: [d], ...e } = f; g(a, b, d, e);
let [a = b] = c; d(a);
var { a = 1 } = b; if (c) { var d } e(a, d);
{ let a; const b = a; function c() { return c } class D {} e(a, b, c, D) } a;
if (a) b; else if (c) { d } else e;
if (a) function b() {};
for (let a = 0, b; a < c; a++) d(a, b); for (;;) break;
{ for (var a in b) c(a); for (const [d] of e) d; for (f.g of h); for ([i, { j }] in k); a }
for (var a = (b in c) in d);
while (a) { continue } do b; while (c) d;
a: b: for (;;) { c: { break c } continue a; }
{ switch (a) { case b: let c; var d; break; default: e(c, d) } c + d }
try { a } catch (b) { var b; c(b) } finally { d } try {} catch ({ e = f }) { e } try {} catch {};
throw a; debugger;
with (a) b;
'use strict'; a;
a; return b;
() => { a; b }
() => a;
() => a; b
function (a) { b(a); c() }
function a(b) { c; d }
async function* a() { await using b = c; using d = e; for (using f of g); yield };
let $event;
a; // b
let⏎a; let⏎[b] = c; async⏎function d() {};
type A<B> = C; interface D<in out E> extends F, G.H<I> { j: K } l;
declare const a: B; declare function c(): void; declare class D { e(): F } declare enum G { h } i;
function a(b: C): void; function a(b) {} let d!: E, f: G = h; try {} catch (i: any) {};
abstract class A { abstract b(): void; abstract c: D; constructor(e: F); constructor(e) {} };
a as B⏎[c]; let d: E⏎(f);
<A>{ b }.c; <D>function () {};
enum A { b = 1, 'c', } const enum D {};
namespace A.B { export const c = 1 } module D {};
class A { constructor(private a, public readonly b = 1) {} };
type⏎a; declare⏎b; abstract⏎class C {} namespace; module.d; global;
`)

export const MODULE_ITEMS = lines(String.raw`
import a, { b, c as d, default as e, 'f' as g } from 'h' with { type: 'json' }; import * as i from 'j'; import 'k'
import type A from 'a'; import type { B } from 'b'; import { type C, type D as E, type as, type as as as2 } from 'c'; import type from 'd'
import a = require('b'); import c = d.e; export import f = g; export = h; export as namespace i
let a, b; export { a, b as default, a as 'c' }; export * from 'd'; export * as e from 'f'; export { g, default as h } from 'i'
export const a = 1, { b } = c; export function d() {} export class E {} export async function* f() {}
export default function () {}
export default class extends A {}
export default async (a) => await import.meta.b
export default abstract class A {} export default interface B {}
export type A = B; export type { C } from 'c'; export type * from 'd'; export interface E {} export enum F {} export declare const g: H
declare module 'a' { import b from 'c'; export default b } declare module 'd'; declare global { interface E {} }
@a @b.c(d) export class E { @f g; @h() i(@j k) {} }
await a; for await (b of c); using d = e
a = <b.c d e="f" g-h={i} j:k='l' {...m} n=<o/>>p {q} {/* r */} <></> {...s}</b.c>
a = <B<C> d={<E,>(f) => g} />
`)

const TOKEN = /\s+|[\p{L}\p{N}_$#]+|'(?:[^'\\]|\\.)*'|\.\.\.|=>|\?\.|[^]/gu
const tokens = text => text.match(TOKEN) ?? []
const POOL = [...new Set([...EXPRESSIONS, ...STATEMENTS, ...MODULE_ITEMS].flatMap(tokens))]
const PUNCTUATION = [...'()[]{}<>,;:?!=.*\n', '=>', '...']

/** Deletes, inserts, replaces or repeats a token or two. */
export function mutate(random, text) {
  const parts = tokens(text)
  const token = () => random.pick([() => random.pick(PUNCTUATION), () => ` ${random.pick(POOL)} `, () => random.pick([...parts, ''])])
  for (let count = random.between(1, 2); count > 0; count--) {
    const at = random.below(parts.length + 1)
    random.pick([
      () => parts.splice(at, 1),
      () => parts.splice(at, random.between(2, 8)),
      () => parts.splice(at, 0, token()),
      () => parts.splice(at, 1, token()),
    ])
  }
  return parts.join('')
}
