// Programs, imports and exports.
#include "js/grammar.h"
#include "js/scope.h"

static JsNode *exported_name(JsParser *p) {
    return at(p, JS_TOKEN_STRING) ? js_literal(p) : take_word(p);
}

static Str name_value(JsParser *p, const JsNode *name) {
    return name->kind == JS_STRING ? js_string_value(p->arena, name) : js_text(name);
}

static void attributes(JsParser *p) {
    if (at_word(p, STR("assert")) && !starts_line(p->token))
        js_fail(p, token_span(p), "import attributes follow `with`, not `assert`", "write `with`");
    if (!at(p, JS_TOKEN_WITH) || js_peek(p).kind != JS_TOKEN_OPEN_BRACE) return;
    js_next(p);
    js_next(p);
    Table seen = {0};
    while (!eat(p, JS_TOKEN_CLOSE_BRACE)) {
        const JsNode *key = exported_name(p);
        if (table_add(p->arena, &seen, name_value(p, key))->number++ != 0)
            js_fail_quoting(p, key->span, "the attribute `%s` is given twice", "remove one");
        expect(p, JS_TOKEN_COLON);
        js_string(p);
        expect_comma_or(p, JS_TOKEN_CLOSE_BRACE);
    }
}

static JsNode *finish_with_source(JsParser *p, JsBuilder item) {
    add(&item, JS_ROLE_SOURCE, js_string(p));
    attributes(p);
    end_statement(p);
    return finish(p, item);
}

static bool is_name_or_string(JsToken kind) {
    return is_word(kind) || kind == JS_TOKEN_STRING;
}

// Whether `type` starts `type a` or `type a as b`, and is not the name in `type` or `type as b`.
static bool at_type_modifier(JsParser *p) {
    if (!at(p, JS_TOKEN_TYPE) || !is_typescript(p)) return false;
    const JsCursor start = p->token;
    uint32_t count = 0;
    for (; count < 4 && is_name_or_string(p->token.kind); count++) js_next(p);
    p->token = start;
    return count % 2 == 0;
}

// `a` or `a as b`. Both names are words or strings.
static JsNode *specifier(JsParser *p, JsKind kind, const JsNode *list) {
    const bool is_import = kind == JS_IMPORT_NAMED;
    JsBuilder builder = begin(p, kind);
    if (at_type_modifier(p)) {
        if (list->flags & JS_TYPE_ONLY)
            js_fail(p, token_span(p), "the whole list is already marked `type`", "remove the word");
        builder.node->flags |= JS_TYPE_ONLY;
        js_next(p);
    }
    const JsNode *first = add(&builder, is_import ? JS_ROLE_KEY : JS_ROLE_NAME, exported_name(p));
    add(&builder, is_import ? JS_ROLE_NAME : JS_ROLE_KEY,
        eat(p, JS_TOKEN_AS) ? exported_name(p) : copy_leaf(p, first, first->kind));
    return finish(p, builder);
}

static void declare_import(JsParser *p, const JsNode *name) {
    js_declare(p, name, is_typescript(p) ? BIND_TYPED_IMPORT : BIND_LEXICAL);
}

static void named_imports(JsParser *p, JsBuilder *import) {
    expect(p, JS_TOKEN_OPEN_BRACE);
    while (!eat(p, JS_TOKEN_CLOSE_BRACE)) {
        JsNode *local =
            add(import, JS_ROLE_ITEM, specifier(p, JS_IMPORT_NAMED, import->node))->first->next;
        if (local->kind == JS_STRING)
            js_fail(p, local->span, "a string cannot name a variable", "add `as` and a name");
        local->kind = JS_IDENTIFIER;
        js_check_binding(p, local);
        declare_import(p, local);
        expect_comma_or(p, JS_TOKEN_CLOSE_BRACE);
    }
}

static JsNode *whole_import(JsParser *p, JsKind kind, uint32_t start, JsNode *name) {
    declare_import(p, name);
    return finish(p, wrap(p, kind, start, JS_ROLE_NAME, name));
}

static JsNode *import_equals(JsParser *p, JsBuilder import, JsNode *name) {
    import.node->kind = JS_IMPORT_EQUALS;
    declare_import(p, add(&import, JS_ROLE_NAME, name));
    if (at_word(p, STR("require")) && js_peek(p).kind == JS_TOKEN_OPEN_PAREN) {
        js_next(p);
        js_next(p);
        add(&import, JS_ROLE_SOURCE, js_string(p));
        expect(p, JS_TOKEN_CLOSE_PAREN);
    } else {
        add(&import, JS_ROLE_VALUE, js_entity_name(p));
    }
    end_statement(p);
    return finish(p, import);
}

// In `import type from 'a'` and `import type, { a }`, `type` is a name.
static bool at_type_only_import(JsParser *p) {
    if (!at(p, JS_TOKEN_TYPE) || !is_typescript(p)) return false;
    const JsCursor start = p->token;
    js_next(p);
    const bool is_name_itself = at(p, JS_TOKEN_COMMA) || at(p, JS_TOKEN_ASSIGN) ||
                                (at(p, JS_TOKEN_FROM) && js_peek(p).kind == JS_TOKEN_STRING);
    p->token = start;
    return !is_name_itself;
}

static JsNode *import_declaration(JsParser *p) {
    JsBuilder import = begin_after(p, JS_IMPORT);
    if (at(p, JS_TOKEN_STRING)) return finish_with_source(p, import);
    if (at_type_only_import(p)) {
        import.node->flags |= JS_TYPE_ONLY;
        js_next(p);
    }
    bool has_more = true;
    if (is_word(p->token.kind)) {
        JsNode *name = js_binding_name(p);
        if (is_typescript(p) && eat(p, JS_TOKEN_ASSIGN)) return import_equals(p, import, name);
        add(&import, JS_ROLE_ITEM, whole_import(p, JS_IMPORT_DEFAULT, name->span.start, name));
        has_more = !(import.node->flags & JS_TYPE_ONLY) && eat(p, JS_TOKEN_COMMA);
    }
    const uint32_t start = p->token.start;
    if (has_more && eat(p, JS_TOKEN_STAR)) {
        expect(p, JS_TOKEN_AS);
        add(&import, JS_ROLE_ITEM, whole_import(p, JS_IMPORT_NAMESPACE, start, js_binding_name(p)));
    } else if (has_more) {
        named_imports(p, &import);
    }
    expect(p, JS_TOKEN_FROM);
    return finish_with_source(p, import);
}

// TypeScript may export one name as a type, a value and several overloads.
static void claim_export(JsParser *p, Str name, Span span) {
    if (!is_typescript(p) && table_add(p->arena, &p->exported_names, name)->number++ != 0)
        js_fail_quoting(p, span, "`%s` is exported twice", "remove or rename one of the exports");
}

static void claim_exported_name(void *parser, const JsNode *name) {
    claim_export(parser, name_value(parser, name), name->span);
}

static JsNode *export_list(JsParser *p, JsBuilder export) {
    while (!eat(p, JS_TOKEN_CLOSE_BRACE)) {
        const JsNode *item = add(&export, JS_ROLE_ITEM, specifier(p, JS_EXPORT_NAMED, export.node));
        claim_exported_name(p, item->first->next);
        expect_comma_or(p, JS_TOKEN_CLOSE_BRACE);
    }
    if (eat(p, JS_TOKEN_FROM)) return finish_with_source(p, export);
    FOR_EACH (JsNode, item, export.node->first) {
        JsNode *local = item->first;
        if (local->kind == JS_STRING)
            js_fail(p, local->span, "a string cannot name a variable", "export a declared name");
        local->kind = JS_IDENTIFIER;
        js_check_reference(p, local);
        if (p->scope->parent == NULL) VECTOR_PUSH(p->arena, p->exported_locals, local);
    }
    end_statement(p);
    return finish(p, export);
}

static JsNode *export_all(JsParser *p, JsBuilder export) {
    export.node->kind = JS_EXPORT_ALL;
    if (eat(p, JS_TOKEN_AS)) claim_exported_name(p, add(&export, JS_ROLE_KEY, exported_name(p)));
    expect(p, JS_TOKEN_FROM);
    return finish_with_source(p, export);
}

static JsNode *default_value(JsParser *p) {
    if (at(p, JS_TOKEN_FUNCTION) || js_at_async_function(p))
        return js_function(p, JS_FUNCTION_DECLARATION, false);
    if (at(p, JS_TOKEN_CLASS) || at(p, JS_TOKEN_AT) ||
        (at(p, JS_TOKEN_ABSTRACT) && js_peek(p).kind == JS_TOKEN_CLASS))
        return js_class(p, JS_CLASS_DECLARATION, false);
    JsNode *value = at(p, JS_TOKEN_INTERFACE) ? js_try_declaration(p) : NULL;
    if (value != NULL) return value;
    value = js_assignment(p, STOP_NEVER);
    end_statement(p);
    return value;
}

static JsNode *export_assignment(JsParser *p, JsBuilder export) {
    export.node->kind = JS_EXPORT_ASSIGN;
    if (eat(p, JS_TOKEN_ASSIGN)) {
        add(&export, JS_ROLE_VALUE, js_expression(p, STOP_NEVER));
    } else {
        js_next(p);
        expect(p, JS_TOKEN_NAMESPACE);
        add(&export, JS_ROLE_NAME, take_word(p));
    }
    end_statement(p);
    return finish(p, export);
}

static JsNode *exported_declaration(JsParser *p) {
    JsNode *declaration =
        at(p, JS_TOKEN_IMPORT) && is_typescript(p) ? import_declaration(p) : js_try_declaration(p);
    if (declaration == NULL) js_fail_expecting(p, "a declaration, `{` or `default`");
    if (declaration->kind == JS_IMPORT ||
        (declaration->kind == JS_VARIABLES && declaration->op == JS_TOKEN_USING))
        js_fail(p, declaration->span, "this cannot be exported", "remove the `export`");
    return declaration;
}

// `class` holds the decorators that stood before the `export`, if any did.
static JsNode *export_declaration(JsParser *p, const JsBuilder *class) {
    JsBuilder export = begin_after(p, JS_EXPORT);
    if (class != NULL) export.node->span.start = class->node->span.start;
    if (at(p, JS_TOKEN_DEFAULT)) {
        export.node->kind = JS_EXPORT_DEFAULT;
        claim_export(p, STR("default"), token_span(p));
        js_next(p);
        add(&export, JS_ROLE_VALUE,
            class != NULL ? js_class_after_decorators(p, *class, false) : default_value(p));
        return finish(p, export);
    }
    if (class == NULL) {
        if (is_typescript(p) && (at(p, JS_TOKEN_ASSIGN) || at(p, JS_TOKEN_AS)))
            return export_assignment(p, export);
        if (is_typescript(p) && at(p, JS_TOKEN_TYPE) && !is_word(js_peek(p).kind)) {
            export.node->flags |= JS_TYPE_ONLY;
            js_next(p);
            if (!at(p, JS_TOKEN_STAR) && !at(p, JS_TOKEN_OPEN_BRACE)) js_fail_expecting(p, "`{`");
        }
        if (eat(p, JS_TOKEN_STAR)) return export_all(p, export);
        if (eat(p, JS_TOKEN_OPEN_BRACE)) return export_list(p, export);
    }
    const JsNode *declaration =
        add(&export, JS_ROLE_VALUE,
            class != NULL ? js_class_after_decorators(p, *class, true) : exported_declaration(p));
    const JsNode *name = js_child(declaration, JS_ROLE_NAME);
    js_visit_bound_names(name != NULL ? name : declaration, claim_exported_name, p);
    return finish(p, export);
}

bool js_at_module_item(JsParser *p) {
    if (!at(p, JS_TOKEN_IMPORT)) return at(p, JS_TOKEN_EXPORT);
    const JsToken next = js_peek(p).kind;
    return next != JS_TOKEN_OPEN_PAREN && next != JS_TOKEN_DOT;
}

static JsNode *module_item(JsParser *p) {
    if (at(p, JS_TOKEN_AT)) {
        JsBuilder class = begin(p, JS_CLASS_DECLARATION);
        js_decorators(p, &class);
        return at(p, JS_TOKEN_EXPORT) ? export_declaration(p, &class)
                                      : js_class_after_decorators(p, class, true);
    }
    if (!js_at_module_item(p)) return js_statement(p);
    descend(p);
    return ascend(p, at(p, JS_TOKEN_IMPORT) ? import_declaration(p) : export_declaration(p, NULL));
}

// Steps over `close` too.
void js_module_items(JsParser *p, JsBuilder *parent, JsToken close) {
    while (!at(p, close) && !at(p, JS_TOKEN_END)) add(parent, JS_ROLE_ITEM, module_item(p));
    expect(p, close);
}

JsNode *js_program(JsParser *p) {
    const bool is_module = (p->syntax & JS_SYNTAX_MODULE) != 0;
    JsScope scope;
    enter_scope(p, &scope, is_module ? SCOPE_MODULE : SCOPE_FUNCTION);
    // A handler's statements become the body of `$event => {}`.
    if (p->is_snippet) table_add(p->arena, &scope.names, STR("$event"))->number = BIND_VAR;
    JsBuilder program = begin_at(p, JS_PROGRAM, 0);
    js_directives(p, &program);
    (is_module ? js_module_items : js_statements)(p, &program, JS_TOKEN_END);
    for (uint32_t i = 0; i < p->exported_locals.count; i++) {
        const JsNode *local = p->exported_locals.items[i];
        if (table_find(&scope.names, js_text(local)) == NULL)
            js_fail_quoting(p, local->span, "`%s` is exported, but never declared",
                            "declare or import it");
    }
    leave_scope(p);
    return finish(p, program);
}
