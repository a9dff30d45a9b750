//! Writes `<bits/stdc++.h>` for a compiler that lacks it, such as clang on macOS.

/// The standard headers, by the value of `__cplusplus` from which each one exists.
const HEADERS: [(u32, &str); 4] = [
    (
        199711,
        "algorithm bitset cassert cctype cerrno cfloat climits clocale cmath complex csetjmp \
         csignal cstdarg cstddef cstdio cstdlib cstring ctime cwchar cwctype deque exception \
         fstream functional iomanip ios iostream istream iterator limits list locale map memory \
         new numeric ostream queue set sstream stack stdexcept streambuf string typeinfo utility \
         valarray vector",
    ),
    (
        201103,
        "array atomic cfenv chrono cinttypes cstdint forward_list initializer_list mutex random \
         ratio regex thread tuple type_traits unordered_map unordered_set",
    ),
    (201703, "any charconv optional string_view variant"),
    (202002, "bit compare concepts numbers ranges span"),
];

pub fn all_standard_headers() -> String {
    let mut text = String::new();
    for (standard, names) in HEADERS {
        text += &format!("#if __cplusplus >= {standard}L\n");
        for name in names.split(' ') {
            text += &format!("#include <{name}>\n");
        }
        text += "#endif\n";
    }
    text
}
