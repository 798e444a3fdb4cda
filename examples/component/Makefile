# vtc compiles the template of a .vue file, and Vue's own compileScript its <script setup>.
VTC ?= vtc

out/Stepper.js: Stepper.vue out/Stepper.vue.js join.js
	node join.js $< $@

out/Stepper.vue.js: Stepper.vue
	$(VTC) compile $< --out-dir out
