//! The languages that `stress` builds, and the ways to build each one.

use crate::tools::platform::HERE;
use std::path::Path;

pub struct Language {
    pub endings: &'static [&'static str],
    /// The names that the compiler may have. The first that is installed is used.
    pub compilers: &'static [&'static str],
    /// The words in capitals, here and in `run`, are filled in by `Source`.
    pub arguments: &'static str,
    /// UVa's names for the language, and the flags that come closest to each.
    pub uva_ways: &'static [(&'static str, &'static str)],
    /// The flags to try next, in order. No flags means the compiler's own standard.
    pub other_ways: &'static [&'static str],
    pub run: &'static str,
    /// Completes the advice "Look for ...", for a program that seems to use files.
    pub file_calls: &'static str,
}

pub const C: Language = Language {
    endings: &["c"],
    compilers: &["gcc"],
    arguments: "-O2 FLAGS -DONLINE_JUDGE SOURCE -o PROGRAM -lm",
    uva_ways: &[("ANSI C", "-ansi")],
    // gnu99 still declares `gets`, and c99 leaves names such as `index` and `getline` free.
    other_ways: &["-std=gnu99", "-std=c99", "", "-std=gnu89", "-ansi"],
    run: "PROGRAM",
    file_calls: "freopen or fopen outside #ifndef ONLINE_JUDGE",
};

pub const CPP: Language = Language {
    endings: &["cpp", "cc", "cxx"],
    compilers: &["g++"],
    // The compiler looks in the last folder only for a header that it lacks.
    arguments: "-O2 FLAGS -DONLINE_JUDGE SOURCE -o PROGRAM -idirafter include",
    uva_ways: &[("C++11", "-std=c++11"), ("C++", "-std=gnu++98")],
    other_ways: &["", "-std=gnu++11", "-std=gnu++17", "-std=gnu++20"],
    run: "PROGRAM",
    file_calls: "freopen or fstream outside #ifndef ONLINE_JUDGE",
};

pub const JAVA: Language = Language {
    endings: &["java"],
    compilers: &["javac"],
    arguments: "FLAGS -J-Duser.language=en -encoding UTF-8 -d . SOURCE",
    uva_ways: &[("Java 8", "--release 8")],
    other_ways: &[""],
    // With its heap limited, Java collects garbage before it reaches our memory limit.
    run: "java -Xmx850m -DONLINE_JUDGE=true -cp . CLASS",
    file_calls: "File, FileReader, FileInputStream or FileWriter",
};

pub const PYTHON: Language = Language {
    endings: &["py"],
    compilers: HERE.pythons,
    arguments: "FLAGS SOURCE",
    uva_ways: &[("Python 3.5", "-I parse_as_3_5.py")],
    other_ways: &["-m py_compile"],
    run: "COMPILER SOURCE",
    file_calls: "a call to open()",
};

pub const RUST: Language = Language {
    endings: &["rs"],
    compilers: &["rustc"],
    arguments: "-O FLAGS --crate-name main SOURCE -o PROGRAM",
    uva_ways: &[],
    other_ways: &["--edition 2021", "--edition 2024"],
    run: "PROGRAM",
    file_calls: "File or std::fs",
};

pub const LANGUAGES: [&Language; 5] = [&C, &CPP, &JAVA, &PYTHON, &RUST];
/// The advice about files when the language is not known.
pub const ANY_FILE_CALLS: &str = "a name such as input.txt, or for freopen in C and C++";

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Language> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.into_iter().find(|language| language.endings.contains(&&*ending))
    }

    pub fn is(&self, other: &Language) -> bool {
        self.endings == other.endings
    }

    pub fn is_c_or_cpp(&self) -> bool {
        self.is(&C) || self.is(&CPP)
    }
}
