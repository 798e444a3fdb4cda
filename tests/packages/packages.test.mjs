// Each way of getting vtc, used outside the checkout. $VTC_BUILD is a Release build folder.
import assert from 'node:assert/strict'
import { join, resolve } from 'node:path'
import { test } from 'node:test'
import { GOOD, environment, project } from '../cli/project.mjs'
import { root } from '../support/paths.mjs'

const env = { ...environment, BUILD: resolve(process.env.VTC_BUILD ?? join(root, 'build')), ROOT: root }
const here = project({
  'src/a.html': GOOD,
  'user/main.c': `#include <stdio.h>
    #include <vtc.h>
    int arena_reset, report, utf8proc_iterate; /* names that the library uses inside */
    int main(void) {
      vtc_compiler *compiler = vtc_compiler_new(NULL);
      const vtc_input input = {.name = "a.html", .text = ${JSON.stringify(GOOD)}, .length = ${GOOD.length}};
      fputs(vtc_compile(compiler, &input, NULL)->code, stdout);
      vtc_compiler_free(compiler);
    }`,
  'user/CMakeLists.txt': `cmake_minimum_required(VERSION 3.21)
    project(user C)
    if(URL)
      include(FetchContent)
      FetchContent_Declare(vtc GIT_REPOSITORY \${URL} GIT_TAG main)
      FetchContent_MakeAvailable(vtc)
    else()
      find_package(vtc 0.1 REQUIRED)
    endif()
    foreach(kind static shared)
      add_executable(\${kind} main.c)
      target_link_libraries(\${kind} vtc::\${kind})
    endforeach()`,
})

function sh(command) {
  const { status, stdout, stderr } = here.shell(`set -eo pipefail; ${command}`, { env, timeout: 1200000 })
  assert.equal(status, 0, `${command}\n${stdout}${stderr}`)
  return stdout
}

const code = sh('"$BUILD/vtc" compile src/a.html')
assert.match(code, /export function render/)
const assertCompiles = program => assert.equal(sh(`rm -rf out; ${program} compile src -d out; cat out/a.html.js`), code)

// The tarball is unpacked somewhere that the build knew nothing of.
sh(`cpack --config "$BUILD/CPackConfig.cmake" -B dist
    mkdir prefix; tar xf dist/*.tar.gz -C prefix --strip-components 1
    git init -q -b main repository
    git --git-dir repository/.git --work-tree "$ROOT" add -A
    git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm test`)

test('the tarball and cmake --install', () => {
  assertCompiles('prefix/bin/vtc')
  sh('cmake --install "$BUILD" --prefix installed')
  assert.deepEqual(here.list('installed'), here.list('prefix'))
})

test('the .deb', () => {
  sh('dpkg-deb -x dist/vtc_*.deb deb')
  assertCompiles('deb/usr/bin/vtc')
  assert.match(sh('dpkg-deb -f dist/vtc_*.deb Depends'), /^libc6 \([^)]*\)\n$/)
  assert.match(here.read('deb/usr/share/doc/vtc/third-party/libutf8proc-dev'), /Permission/)
})

test('the npm tarball, whose bin is the executable itself', () => {
  sh('cmake --build "$BUILD" --target npm_package; echo {} > package.json; npm install --offline --no-audit "$BUILD"/vtc-*.tgz')
  assert.equal(sh('head -c 4 node_modules/.bin/vtc'), '\x7fELF')
  assertCompiles('node_modules/.bin/vtc')
  assert.ok(here.exists('node_modules/vtc/NOTICE'))
})

test('a clone of a git URL', () => {
  sh('git clone -q "file://$PWD/repository" clone; cmake -S clone -B clone/build; cmake --build clone/build --target vtc -j "$(nproc)"')
  assertCompiles('clone/build/vtc')
})

for (const [way, option] of [['find_package', '-DCMAKE_PREFIX_PATH="$PWD/prefix"'], ['FetchContent', '-DURL="file://$PWD/repository"']]) {
  test(`a C program through ${way}`, () => {
    sh(`cmake -S user -B ${way} ${option}; cmake --build ${way} -j "$(nproc)"`)
    assert.equal(sh(`${way}/static; ${way}/shared`), code + code)
  })
}

test('a C program through pkg-config', () => {
  assert.equal(sh(`export PKG_CONFIG_PATH=$(dirname prefix/lib*/pkgconfig/vtc.pc)
    cc user/main.c $(pkg-config --cflags --libs vtc) -o shared; LD_LIBRARY_PATH=$PKG_CONFIG_PATH/.. ./shared
    cc -static user/main.c $(pkg-config --cflags --libs --static vtc) -o static; ./static`), code + code)
})

test('the libraries export what the header declares, and nothing else', () => {
  const declared = [...here.read('prefix/include/vtc.h').matchAll(/^VTC_API .*?(\w+)\(/gm)].map(match => match[1]).sort()
  for (const command of ['nm -g prefix/lib*/libvtc.a', 'nm -D prefix/lib*/libvtc.so'])
    assert.deepEqual(sh(`${command} --defined-only --just-symbols`).trim().split('\n').sort(), declared)
})

const options = sh('prefix/bin/vtc --help').match(/(?<=^ {2}(?:-\w,| {3}) )--[a-z-]+/gm).sort()

test('the man page is well formed and has every option', () => {
  const { stdout, stderr } = here.shell('MANWIDTH=80 LC_ALL=C groff -man -Tascii -P-cbou -ww prefix/share/man/man1/vtc.1')
  assert.equal(stderr, '')
  assert.deepEqual(options.filter(option => !stdout.includes(option)), [])
})

here.write('complete.bash', `source prefix/share/bash-completion/completions/vtc
  read -ra COMP_WORDS <<< "\${1//=/ = }"; COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _vtc; printf '%s\\n' "\${COMPREPLY[@]}"`)
here.write('complete.fish', `source prefix/share/fish/vendor_completions.d/vtc.fish
  complete -C $argv[1] | cut -f 1 | string replace -r '^--[a-z-]+=' '' | string match -r '.+'`)
// zsh completes only at a prompt, so this types at one, with compadd printing what it is given.
here.write('complete.zsh', `zmodload zsh/zpty; zpty shell zsh -f
  zpty -w shell 'fpath+=($PWD/prefix/share/zsh/site-functions); autoload compinit; compinit -uD'
  zpty -w shell 'compadd() { local -a found; [[ $* == *-[OAD]\\ * ]] || builtin compadd -O found "$@"; print -l -- $found >> offered; builtin compadd "$@" }'
  zpty -w shell 'comppostfuncs=(finish); finish() { print END$((1 + 1)) }'
  : > offered; zpty -wn shell "$1"$'\\t'; zpty -r shell shown '*END2*'; grep . offered`)

for (const shell of ['bash', 'fish', 'zsh']) {
  test(`${shell} completes commands, options, choices and folders`, () => {
    const offers = line => [...new Set(sh(`timeout 60 ${shell} complete.${shell} '${line}'`).trim().split('\n'))].sort()
    assert.deepEqual(offers('vtc che'), ['check'])
    assert.deepEqual(offers('vtc compile --'), options)
    assert.deepEqual(offers('vtc check --format s'), ['sarif', 'short'])
    assert.deepEqual(offers('vtc compile --source-map=i'), ['inline'])
    assert.match(offers('vtc compile -d sr').join(), /^src\/?$/)
    assert.deepEqual(offers('vtc check --allow browser-'), ['browser-global'])
  })
}
