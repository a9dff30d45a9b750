//! A copy of the user's source file in the temporary folder, and the commands for it.
//!
//! A judge gets only the one file, so nothing beside it is copied.

use super::compiler::{self, Attempt, Compiler};
use super::languages::{Language, C, CPP, JAVA, PYTHON};
use super::messages::{is_about_void_main, main_lacks_return};
use super::{header, java};
use crate::read::decode_all;
use crate::tools::platform::HERE;
use crate::tools::stress::run::{Folder, Program};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

/// The first two lines keep a new compiler from refusing old C that UVa only warns of. The
/// warnings on the last show what UVa would do, and what passes by luck.
const C_WARNINGS: &str = "\
    -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=return-type \
    -Wno-int-conversion -Wno-incompatible-pointer-types \
    -Wcomment -Wmain -Wreturn-type -Wuninitialized -Wimplicit-function-declaration";
const CPP_WARNINGS: &str = "-Wuninitialized";
/// clang refuses to narrow a value in braces, as in `int a[] = {v.size()}`. g++ refuses only if
/// the value is a constant, and otherwise warns. The last flag lets clang accept both kinds.
/// g++ does not know that flag, and would say so after every error.
const CLANG_CPP_WARNINGS: &str = "-Wuninitialized -Wno-c++11-narrowing";

pub struct Source<'a> {
    pub language: &'static Language,
    /// The name of the copy.
    pub name: String,
    pub folder: &'a Folder,
    compiler: Compiler,
}

impl<'a> Source<'a> {
    pub fn copy(
        path: &Path,
        language: &'static Language,
        folder: &'a Folder,
    ) -> Result<Self, String> {
        let mut bytes =
            fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let compiler = compiler::find(language.compilers, &ending)?;
        if language.is(&JAVA) {
            compiler::find(&["java"], &ending)?;
            // javac refuses a byte order mark, and even a comment in another encoding.
            bytes = decode_all(&bytes).into();
        } else if language.is(&CPP) {
            folder.write("include/bits/stdc++.h", header::all_standard_headers().as_bytes())?;
        } else if language.is(&PYTHON) {
            folder.write("parse_as_3_5.py", include_bytes!("parse_as_3_5.py"))?;
        }
        // A compiler would take a name that starts with - or @ for an option.
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = format!("{}.{ending}", stem.trim_start_matches(['-', '@']));
        folder.write(&name, &bytes)?;
        Ok(Source { language, name, folder, compiler })
    }

    /// Builds the file `output`. An error means that the machine is at fault.
    pub fn compile(&mut self, flags: &str, output: &str) -> Result<Attempt, String> {
        let mut attempt = self.compile_once(flags, output)?;
        if flags == "-ansi" && is_about_void_main(&attempt.messages) {
            attempt.main_lacks_return = true;
        } else if flags == "-ansi" && attempt.succeeded {
            let renamed = self.compile_once("-ansi -fsyntax-only -Dmain=renamed_main", "unused")?;
            attempt.main_lacks_return = main_lacks_return(&attempt.messages, &renamed.messages);
        }
        match java::required_file_name(&attempt.messages).filter(|_| self.language.is(&JAVA)) {
            Some(name) => {
                let [old, new] = [&self.name, name].map(|name| self.folder.path.join(name));
                fs::rename(old, new)
                    .map_err(|error| format!("cannot rename a temporary file: {error}"))?;
                self.name = name.into();
                self.compile_once(flags, output)
            }
            None => Ok(attempt),
        }
    }

    fn compile_once(&self, flags: &str, output: &str) -> Result<Attempt, String> {
        let (stack, warnings) = match self.language {
            language if language.is(&C) => (HERE.stack_flags, C_WARNINGS),
            language if language.is(&CPP) && self.compiler.is_clang => {
                (HERE.stack_flags, CLANG_CPP_WARNINGS)
            }
            language if language.is(&CPP) => (HERE.stack_flags, CPP_WARNINGS),
            _ => ("", ""),
        };
        let line = format!("COMPILER {} {stack}", self.language.arguments.replace("FLAGS", flags));
        let mut with_warnings = self.command(&format!("{line} {warnings}"), output);
        if self.language.is_c_or_cpp() {
            // Its messages are parsed, so they must not be translated.
            with_warnings.variables.push(("LC_ALL", "C".into()));
        }
        let compiled = compiler::run(with_warnings)
            .map_err(|error| format!("cannot start {:?}: {error}", self.compiler.name))?;
        if let Some(message) = compiled.machine_fault() {
            return Err(format!("cannot build on this machine: {message}"));
        }
        // The command is shown to the user, so the flags about warnings are left out of it.
        Ok(Attempt { command: self.command(&line, output), ..compiled })
    }

    /// Returns the command that runs what was built as `output`.
    pub fn program(&self, output: &str) -> Program {
        let mut program = self.command(self.language.run, output);
        if self.language.run == "PROGRAM" {
            program.words[0] = self.folder.path.join(&program.words[0]).into();
        }
        program.out_of_memory_message =
            self.language.is(&JAVA).then_some("java.lang.OutOfMemoryError");
        program
    }

    pub fn main_class(&self) -> java::MainClass {
        java::main_class(&self.folder.path, self.name.trim_end_matches(".java"))
    }

    /// Returns the text that the compiler sees. For C and C++, that is the preprocessor's output.
    pub fn code(&self, flags: &str) -> Option<String> {
        if !self.language.is_c_or_cpp() {
            return Some(decode_all(&fs::read(self.folder.path.join(&self.name)).ok()?));
        }
        let line = format!("COMPILER -E {flags} -DONLINE_JUDGE SOURCE -idirafter include");
        Some(compiler::run(self.command(&line, "")).ok()?.messages)
    }

    fn command(&self, line: &str, output: &str) -> Program {
        let fill_in = |word| match word {
            "COMPILER" => self.compiler.name.into(),
            "SOURCE" => self.name.clone(),
            "PROGRAM" => format!("{output}{EXE_SUFFIX}"),
            "CLASS" => self.main_class().name,
            _ => String::from(word),
        };
        Program {
            folder: Some(self.folder.path.clone()),
            // A compiler that is killed leaves its own temporary files behind.
            variables: vec![("TMPDIR", self.folder.path.clone().into())],
            ..Program::new(&line.split_whitespace().map(fill_in).collect::<Vec<_>>())
        }
    }
}
