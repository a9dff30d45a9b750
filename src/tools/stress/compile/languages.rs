//! The languages that `stress` builds, and the ways to build each one.

use crate::tools::platform::HERE;
use std::path::Path;

pub struct Language {
    pub endings: &'static [&'static str],
    /// The names that the compiler may have. The first that is installed is used.
    pub compilers: &'static [&'static str],
    /// The words in capitals, here and in `run`, are filled in by `Source`.
    pub arguments: &'static str,
    pub uva_name: &'static str,
    /// The flags that come closest to each of UVa's ways to build the language.
    pub uva_ways: &'static [&'static str],
    /// The flags to try next, in order. No flags means the compiler's own standard.
    pub other_ways: &'static [&'static str],
    /// The flags to try last. They count only if they build, so their errors are never shown.
    pub old_ways: &'static [&'static str],
    pub run: &'static str,
    /// The names by which a program opens a file, with spaces between them.
    pub file_calls: &'static str,
    pub comment: &'static str,
}

pub const C: Language = Language {
    endings: &["c"],
    compilers: &["gcc"],
    arguments: "-O2 FLAGS -DONLINE_JUDGE SOURCE -o PROGRAM -lm",
    uva_name: "ANSI C",
    uva_ways: &["-ansi"],
    // gnu99 still declares `gets`, and c99 leaves names such as `index` and `getline` free.
    other_ways: &["-std=gnu99", "-std=c99", "", "-std=gnu89", "-ansi", "-std=gnu99 -fpermissive"],
    old_ways: &[],
    run: "PROGRAM",
    file_calls: "freopen fopen",
    comment: "//",
};

pub const CPP: Language = Language {
    endings: &["cpp", "cc", "cxx"],
    compilers: &["g++"],
    // The compiler looks in the last folder only for a header that it lacks.
    arguments: "-O2 FLAGS -DONLINE_JUDGE SOURCE -o PROGRAM -idirafter include",
    uva_name: "C++11",
    uva_ways: &["-std=c++11", "-std=gnu++98"],
    other_ways: &["", "-std=gnu++11", "-std=gnu++17", "-std=gnu++20"],
    // gnu++98 comes again, so that a file that builds only there, with doubts, is still tested.
    old_ways: &["-std=gnu++98"],
    run: "PROGRAM",
    file_calls: "freopen fopen ifstream ofstream fstream",
    comment: "//",
};

pub const JAVA: Language = Language {
    endings: &["java"],
    compilers: &["javac"],
    arguments: "FLAGS -J-Duser.language=en -encoding UTF-8 -d . SOURCE",
    uva_name: "Java 8",
    uva_ways: &["--release 8"],
    other_ways: &[""],
    old_ways: &[],
    // With its heap limited, Java collects garbage before it reaches our memory limit.
    // The property ONLINE_JUDGE is a guess. UVa says that it defines that name when it compiles,
    // but it publishes no options for Java.
    run: "java -Xmx850m -DONLINE_JUDGE=true -cp . CLASS",
    file_calls: "File Files FileReader FileWriter FileInputStream FileOutputStream",
    comment: "//",
};

pub const PYTHON: Language = Language {
    endings: &["py"],
    compilers: HERE.pythons,
    arguments: "FLAGS SOURCE",
    uva_name: "Python 3.5",
    uva_ways: &["-I parse_as_3_5.py"],
    other_ways: &["-m py_compile"],
    old_ways: &[],
    run: "COMPILER SOURCE",
    file_calls: "open",
    comment: "#",
};

pub const RUST: Language = Language {
    endings: &["rs"],
    compilers: &["rustc"],
    arguments: "-O FLAGS --crate-name main SOURCE -o PROGRAM",
    // UVa takes no Rust.
    uva_name: "",
    uva_ways: &[],
    other_ways: &["--edition 2021", "--edition 2024"],
    old_ways: &["--edition 2018", "--edition 2015"],
    run: "PROGRAM",
    file_calls: "File fs",
    comment: "//",
};

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Language> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        let languages = [&C, &CPP, &JAVA, &PYTHON, &RUST];
        languages.into_iter().find(|language| language.endings.contains(&&*ending))
    }

    /// Returns the flags of every way to build, in order, and whether each way is UVa's.
    pub fn ways(&self) -> impl Iterator<Item = (&'static str, bool)> {
        let others = self.other_ways.iter().chain(self.old_ways).map(|&flags| (flags, false));
        self.uva_ways.iter().map(|&flags| (flags, true)).chain(others)
    }

    pub fn is(&self, other: &Language) -> bool {
        self.endings == other.endings
    }

    pub fn is_c_or_cpp(&self) -> bool {
        self.is(&C) || self.is(&CPP)
    }
}
