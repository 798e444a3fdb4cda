# Needs libvtc where pkg-config finds it; see docs/install.md.
out/tooltip: tooltip.c
	mkdir -p out
	$(CC) $(CFLAGS) tooltip.c $$(pkg-config --cflags --libs vtc) -o $@
