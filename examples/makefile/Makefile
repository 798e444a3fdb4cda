# Compiles each template on its own, and only when it has changed.
VTC ?= vtc

templates := $(wildcard templates/*.html)

all: $(templates:templates/%.html=out/%.js)

out/%.js: templates/%.html | out
	$(VTC) compile $< -o $@

out:
	mkdir $@

check:
	$(VTC) check templates --deny-warnings

.PHONY: all check
