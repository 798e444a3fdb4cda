#include "emit.h"

#include "escape.h"
#include "paths.h"

#include <errno.h>
#include <string.h>

static void report_failure(Findings *findings, const Settings *settings, const char *path,
                           int error) {
    if (error == ERROR_IS_INPUT)
        findings_add_trouble(findings, settings, TROUBLE_OUTPUT_IS_INPUT, path,
                             "will not write %s: it is also an input", path);
    else
        findings_add_trouble(findings, settings, TROUBLE_WRITE, path, "cannot write %s: %s",
                             strcmp(path, "/dev/stdout") == 0 ? "to standard output" : path,
                             error == ENOENT ? "its folder does not exist" : strerror(error));
}

static void add_map_comment(Text *code, MapStyle style, const char *map_path,
                            const Product *product) {
    text_add(code, "//# sourceMappingURL=");
    if (style == MAP_FILE) {
        escape_url_path(code, path_name(map_path));
    } else {
        text_add(code, "data:application/json;charset=utf-8;base64,");
        escape_base64(code, product->map, product->map_length);
    }
    text_add_char(code, '\n');
}

void emit(Writer *writer, const char *path, const Product *product, Findings *findings) {
    const Settings *settings = writer->conflicts->settings;
    Output outputs[MAX_OUTPUTS] = {{path, product->code, product->code_length}};
    Text code = {0};
    Text map_path = {0};
    if (settings->map != MAP_NONE) {
        text_add(&map_path, path);
        text_add(&map_path, ".map");
        text_add_bytes(&code, product->code, product->code_length);
        add_map_comment(&code, settings->map, map_path.data, product);
        outputs[0] = outputs[1] = (Output){path, code.data, code.length};
    }
    // The map goes first, so that whoever sees the new code finds its map.
    if (settings->map == MAP_FILE)
        outputs[0] = (Output){map_path.data, product->map, product->map_length};
    const char *failed_path = path;
    const int error =
        writer_write(writer, outputs, settings->map == MAP_FILE ? 2 : 1, &failed_path);
    if (error != 0) report_failure(findings, settings, failed_path, error);
    text_free(&code);
    text_free(&map_path);
}
