// What is known about a tag name. Names are case-sensitive, as they are in Vue.
#pragma once

#include "base/str.h"

// A built-in component has one id for both of its spellings.
typedef enum __attribute__((packed)) {
    TAG_UNKNOWN,
    TAG_OTHER, // in the table, with nothing but flags
    TAG_TEMPLATE,
    TAG_SLOT,
    TAG_SVG,
    TAG_FOREIGN_OBJECT,
    TAG_DESC,
    TAG_TITLE,
    TAG_MATH,
    TAG_ANNOTATION_XML,
    TAG_MGLYPH,
    TAG_MALIGNMARK,
    TAG_INPUT,
    TAG_TEXTAREA,
    TAG_SELECT,
    TAG_OPTION,
    TAG_OPTGROUP,
    TAG_PROGRESS,
    TAG_BUTTON,
    TAG_FORM,
    TAG_SCRIPT,
    TAG_STYLE,
    TAG_IFRAME,
    TAG_PRE,
    TAG_IMG,
    TAG_IMAGE,
    TAG_VIDEO,
    TAG_AUDIO,
    TAG_SOURCE,
    TAG_USE,
    TAG_TABLE,
    TAG_CAPTION,
    TAG_COLGROUP,
    TAG_COL,
    TAG_THEAD,
    TAG_TBODY,
    TAG_TFOOT,
    TAG_TR,
    TAG_TD,
    TAG_TH,
    TAG_HTML,
    TAG_HEAD,
    TAG_BODY,
    TAG_A,
    TAG_P,
    TAG_LI,
    TAG_DD,
    TAG_DT,
    TAG_BR,
    TAG_HR,
    TAG_DIV,
    TAG_HEADING,   // h1 to h6
    TAG_MATH_TEXT, // mi, mo, mn, ms and mtext, which hold HTML
    TAG_COMPONENT,
    TAG_TELEPORT,
    TAG_SUSPENSE,
    TAG_KEEP_ALIVE,
    TAG_BASE_TRANSITION,
    TAG_TRANSITION,
    TAG_TRANSITION_GROUP,
} TagId;

typedef enum __attribute__((packed)) {
    TAG_IS_HTML = 1 << 0,
    TAG_IS_SVG = 1 << 1,
    TAG_IS_MATHML = 1 << 2,
    TAG_IS_NATIVE = TAG_IS_HTML | TAG_IS_SVG | TAG_IS_MATHML,
    TAG_IS_VOID = 1 << 3,
    TAG_IS_TABLE_PART = 1 << 4, // innerHTML drops it outside a table, so it joins no static string
    TAG_ENDS_P = 1 << 5,        // a browser ends an open <p> before it
    TAG_ENDS_SVG = 1 << 6,      // likewise an open <svg>
    // Vue 2's own lists. It looks SVG names up in lower case.
    TAG_V2_HTML = 1 << 7,
    TAG_V2_SVG = 1 << 8,
    TAG_V2_VOID = 1 << 9,
    TAG_V2_LEFT_OPEN = 1 << 10,
    TAG_V2_NON_PHRASING = 1 << 11,
} TagFlags;

typedef struct {
    TagId id;
    TagFlags flags;
} TagInfo;

// Never NULL.
const TagInfo *tag_info(Str name);
