# Takes the templates out of each page, so that it needs neither Vue's compiler nor unsafe-eval.
VTC ?= vtc

all: out/vue3-templates.js out/vue2-templates.js out/vue3.js out/vue2.js

out/%-templates.js: %.html | out
	$(VTC) compile $< --target $* --select app --select 'tpl-*' --mode script -o $@

out/vue3.js: ../node_modules/vue/dist/vue.runtime.global.prod.js | out
	cp $< $@

out/vue2.js: ../node_modules/vue2/dist/vue.runtime.min.js | out
	cp $< $@

out:
	mkdir $@
