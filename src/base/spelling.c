#include "base/spelling.h"

bool is_one_slip_apart(Str a, Str b) {
    if (a.length < b.length) return is_one_slip_apart(b, a);
    uint32_t at = 0;
    while (at < b.length && a.data[at] == b.data[at]) at++;
    if (a.length != b.length) return str_equal(str_after(a, at + 1), str_after(b, at));
    if (at == a.length) return false;
    if (at + 1 < a.length && a.data[at] == b.data[at + 1] && a.data[at + 1] == b.data[at]) at++;
    return str_equal(str_after(a, at + 1), str_after(b, at + 1));
}
