#include "script/script.h"

static void add_global(const Unit *unit, Buffer *code) {
    const char *name = unit->options->global_name;
    BUFFER_ADD(code, "globalThis.");
    buffer_add(code, name != NULL ? str_from(name) : STR("VueTemplates"));
}

// Without a prototype, a template that was never defined is `undefined` whatever its name.
void script_begin(const Unit *unit, Buffer *code) {
    add_global(unit, code);
    BUFFER_ADD(code, " = ");
    add_global(unit, code);
    BUFFER_ADD(code, " || Object.create(null);");
}

void script_open_template(const Unit *unit, Str name, Buffer *code) {
    // The page may have made the object itself, and assigning this name would set its prototype.
    if (STR_IS(name, "__proto__")) {
        BUFFER_ADD(code, "\nObject.defineProperty(");
        add_global(unit, code);
        BUFFER_ADD(code, ", \"__proto__\", { writable: true, enumerable: true });");
    }
    buffer_add_char(code, '\n');
    add_global(unit, code);
    buffer_add_char(code, '[');
    buffer_add_json(code, name);
    BUFFER_ADD(code, "] = ");
    if (unit->options->target == VTC_TARGET_VUE3) BUFFER_ADD(code, "{ render: ");
    BUFFER_ADD(code, "(function () {\n");
}

void script_close_template(const Unit *unit, Buffer *code) {
    BUFFER_ADD(code, "\n})()");
    if (unit->options->target == VTC_TARGET_VUE3) BUFFER_ADD(code, " }");
    buffer_add_char(code, ';');
}
