# Compiles one template for the server, and renders a page with it.
VTC ?= vtc

out/index.html: render.js out/Menu.html.js
	node render.js $@

out/Menu.html.js: Menu.html
	$(VTC) compile $< --ssr --out-dir out
