//! Writes `<bits/stdc++.h>` for a compiler that lacks it, such as clang on macOS.

const HEADERS: &str = "\
    algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono \
    cinttypes climits clocale cmath compare complex concepts csetjmp csignal cstdarg cstddef \
    cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception forward_list fstream \
    functional initializer_list iomanip ios iostream istream iterator limits list locale map \
    memory mutex new numbers numeric optional ostream queue random ranges ratio regex set span \
    sstream stack stdexcept streambuf string string_view thread tuple type_traits typeinfo \
    unordered_map unordered_set utility valarray variant vector";

pub fn all_standard_headers() -> String {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    HEADERS.split(' ').map(include).collect()
}
