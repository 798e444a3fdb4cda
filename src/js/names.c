#include "js/names.h"

#include "base/text.h"
#include "js/parse.h"
#include "js/words.h"

#include <utf8proc.h>

// Unicode's ID_Start and ID_Continue are categories with a few exceptions.
bool js_starts_name(uint32_t code_point) {
    if (code_point < 0x80) return is_name_start_byte((char)code_point);
    switch (utf8proc_category((utf8proc_int32_t)code_point)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_NL: return code_point != 0x2E2F;
    default:
        return code_point == 0x1885 || code_point == 0x1886 || code_point == 0x2118 ||
               code_point == 0x212E || code_point == 0x309B || code_point == 0x309C;
    }
}

bool js_continues_name(uint32_t code_point) {
    if (code_point < 0x80) return is_name_byte((char)code_point);
    switch (utf8proc_category((utf8proc_int32_t)code_point)) {
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_PC: return true;
    default:
        return js_starts_name(code_point) || code_point == 0xB7 || code_point == 0x387 ||
               (code_point >= 0x1369 && code_point <= 0x1371) || code_point == 0x19DA ||
               code_point == 0x200C || code_point == 0x200D || code_point == 0x30FB ||
               code_point == 0xFF65;
    }
}

static bool is_unicode_name(Str text) {
    const char *at = text.data;
    if (!js_starts_name(text_next(&at, str_end(text)))) return false;
    while (at < str_end(text))
        if (!js_continues_name(text_next(&at, str_end(text)))) return false;
    return true;
}

bool js_is_identifier_name(Str text) {
    if (text.length == 0) return false;
    const char *stop = scan_text(text.data, str_end(text), is_not_name_byte);
    const bool is_whole = stop == str_end(text);
    if (UNLIKELY((uint8_t)stop[-is_whole] >= 0x80)) return is_unicode_name(text);
    return is_whole & !is_ascii_digit(text.data[0]);
}

bool js_is_identifier(Str text, bool strict) {
    return js_is_identifier_name(text) &&
           word_info(text).kind >= (strict ? JS_TOKEN_NAME : JS_TOKEN_AWAIT);
}
